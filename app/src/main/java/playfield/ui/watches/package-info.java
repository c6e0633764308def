/** The values that the user keeps an eye on. */
package playfield.ui.watches;
