/** Decides conditionals and expands macros, which turns each Section's statements into Chunks. */
package playfield.assembler.expand;
