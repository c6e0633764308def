/** The Problems pane, and the build's state in the status bar. */
package playfield.ui.problems;
