/** Writes the text of the Modules that a Project asks for with {@code binary}, {@code image} and {@code script}. */
package playfield.assembler.generate;
