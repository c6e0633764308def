/** Measured cycles where the static ones are: in the gutter, and in the Branches table. */
package playfield.ui.measured;
