/** The Edit menu, the keys that indent as you type, and going to a line or a file. */
package playfield.ui.editing;
