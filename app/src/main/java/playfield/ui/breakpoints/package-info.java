/** Breakpoints on lines: set in the gutter, kept with the project, and handed to the running machine. */
package playfield.ui.breakpoints;
