/**
 * What the editor knows of the language, a file for each feature. Each takes a build and a place in its source, and
 * gives plain values. Names and findings come from the build and tokens from the assembler's lexer.
 */
package playfield.workspace.language;
