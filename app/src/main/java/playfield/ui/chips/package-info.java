/** The Chips pane: the state of ANTIC, GTIA, POKEY and the PIA in words. */
package playfield.ui.chips;
