/** The Project pane, and the making, renaming and deleting of files, which keep the Project file true. */
package playfield.ui.tree;
