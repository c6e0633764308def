/** What floats over the editor at the caret or the mouse: completion, hovers and quick fixes. */
package playfield.ui.assist;
