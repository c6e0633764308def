/** A Module as it is written. Nothing here depends on another Module, so a tree is kept for as long as its text. */
package playfield.assembler.syntax;
