/** Text files on disk: reading, saving without loss, drafts of unsaved text, watching and searching. No JavaFX. */
package playfield.documents;
