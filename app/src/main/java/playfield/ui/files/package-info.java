/** Opening, saving and exporting files, and the guards against losing text: drafts, outside changes and encodings. */
package playfield.ui.files;
