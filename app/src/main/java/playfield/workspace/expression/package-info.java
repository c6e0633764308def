/** Expressions over a program's symbols and a machine's state, for addresses, watches, conditions and log messages. */
package playfield.workspace.expression;
