/** What a running machine shows, sounds and does, as files. */
package playfield.workspace.capture;
