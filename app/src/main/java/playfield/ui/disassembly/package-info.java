/** Memory as instructions. */
package playfield.ui.disassembly;
