/** Where a running program's cycles go: by line, by Proc, by frame, and between two lines. */
package playfield.workspace.profile;
