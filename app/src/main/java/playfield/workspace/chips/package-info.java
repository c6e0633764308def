/** The Atari's chips for a person: their registers' names, what their values mean, and who set them. */
package playfield.workspace.chips;
