/** Shows a line's machine instructions under it, when the user unfolds it or the debugger stops inside it. */
package playfield.ui.unfolding;
