/** The Build: all that the assembler's callers see of an assembled program. */
package playfield.assembler.result;
