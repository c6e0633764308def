/** Chooses each instruction's form and gives every point its offset, before any address exists. */
package playfield.assembler.size;
