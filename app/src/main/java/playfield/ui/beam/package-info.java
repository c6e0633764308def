/** The Beam pane: a frame's cycles, drawn over its picture. */
package playfield.ui.beam;
