/** The command line: it parses arguments, calls the workspace and prints. */
package playfield.cli;
