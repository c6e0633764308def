/** What a debugger's panes show of a machine, in the program's own names: watches, calls, code and recent steps. */
package playfield.workspace.inspect;
