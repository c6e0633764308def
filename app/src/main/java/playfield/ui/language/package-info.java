/** Puts questions about the source to the workspace off the JavaFX thread, and shows the answers that need no asking. */
package playfield.ui.language;
