/** The program with its macros expanded and its names bound, which every later pass reads. */
package playfield.assembler.model;
