/** Reads a Module's text into its syntax, reporting every faulty line. The Project reader shares its expressions. */
package playfield.assembler.parse;
