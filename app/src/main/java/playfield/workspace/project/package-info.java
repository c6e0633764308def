/** An open project: its unsaved text, and the builds that follow each change. */
package playfield.workspace.project;
