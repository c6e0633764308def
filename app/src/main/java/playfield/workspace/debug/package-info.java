/** Joins a Build to a machine: where the program is in its source, breakpoints on lines, and steps. */
package playfield.workspace.debug;
