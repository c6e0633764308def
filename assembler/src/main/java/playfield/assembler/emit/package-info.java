/** Writes the Container. */
package playfield.assembler.emit;
