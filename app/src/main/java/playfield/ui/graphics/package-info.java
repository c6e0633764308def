/** The Graphics pane: the display list, the fonts and the players. */
package playfield.ui.graphics;
