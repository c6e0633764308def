/** Splits a line of a Module or a Project file into tokens, for the parsers and for the editor's colours. */
package playfield.assembler.lex;
