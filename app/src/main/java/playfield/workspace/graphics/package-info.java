/** The character sets and players of a frame, as pictures. */
package playfield.workspace.graphics;
