/** The forms that bytes may be stored in. The 6502 decoders are in the library, under {@code stream}. */
package playfield.assembler.compress;
