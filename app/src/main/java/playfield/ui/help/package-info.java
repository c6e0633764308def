/** The manual: the pages of {@code docs/}, bundled and shown in a tab. */
package playfield.ui.help;
