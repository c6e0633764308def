/** What the assembler has to say about a program: codes, findings, and their text. */
package playfield.assembler.finding;
