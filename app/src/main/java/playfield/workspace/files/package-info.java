/** What the command line and the window share in handling files. */
package playfield.workspace.files;
