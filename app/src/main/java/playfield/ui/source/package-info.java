/** What the editor shows of the assembler's work: colours, findings, and each line's address, size and cycles. */
package playfield.ui.source;
