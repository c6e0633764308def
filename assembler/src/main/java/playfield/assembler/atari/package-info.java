/** Warnings about what the Atari's chips and OS will make of a program, where its code shows what it intends. */
package playfield.assembler.atari;
