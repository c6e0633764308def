/** Finds the entry and the Roots, and which Sections they keep. */
package playfield.assembler.prune;
