/** A build's memory as the map shows it, and its jumps as the Branches table lists them. Everything here is immutable. */
package playfield.workspace.map;
