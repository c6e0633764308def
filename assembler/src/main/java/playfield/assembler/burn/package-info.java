/** Lays a program out in target files, and places what goes in memory that the CPU does not see. */
package playfield.assembler.burn;
