/** The Settings page, and the settings of the window's own look. */
package playfield.ui.preferences;
