/** Shortens the 1802's long branches, and for the Pixie removes every three-cycle instruction. */
package playfield.assembler.longbranch;
