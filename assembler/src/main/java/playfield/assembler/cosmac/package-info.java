/** The instructions of the RCA 1802. */
package playfield.assembler.cosmac;
