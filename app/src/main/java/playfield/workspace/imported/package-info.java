/**
 * Programs that another assembler made. An executable and the symbol files beside it become a {@link
 * playfield.assembler.result.Build}, so the debugger and the panes need not know where a program came from.
 */
package playfield.workspace.imported;
