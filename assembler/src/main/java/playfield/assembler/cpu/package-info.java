/** What belongs to a processor: its instructions, their encodings and cycles, and disassembly. */
package playfield.assembler.cpu;
