/** The Pixel pane, which explains a pixel of the paused screen. */
package playfield.ui.pixel;
