/** What becomes of a fault of our own that must not end the work in hand. */
package playfield.workspace.fault;
