/** The command palette. */
package playfield.ui.palette;
