/** Where the paused program is, shown in the editor. */
package playfield.ui.stepping;
