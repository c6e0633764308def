/** The run-time checks in the window: which are on, and what one has stopped at. */
package playfield.ui.checks;
