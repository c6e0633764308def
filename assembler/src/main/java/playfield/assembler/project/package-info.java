/** The first pass: reads the Project file and all that it includes, and loads each Module's text. */
package playfield.assembler.project;
