/** The Branches pane: every jump that the assembler may write short or long, and what came of it. */
package playfield.ui.branches;
