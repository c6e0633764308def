/** Works back from a pixel to the bytes and registers that made it. */
package playfield.workspace.pixel;
