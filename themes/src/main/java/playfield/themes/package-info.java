/** The dark and light themes, and the fonts and icons that both use. */
package playfield.themes;
