/** From a program and the user's choices to a machine that is ready to run it. */
package playfield.workspace.launch;
