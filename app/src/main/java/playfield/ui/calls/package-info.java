/** The call stack. */
package playfield.ui.calls;
