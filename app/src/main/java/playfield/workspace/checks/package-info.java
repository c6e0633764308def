/** Run-time checks of what the language takes on trust. */
package playfield.workspace.checks;
