package playfield.workspace.pixel;

import java.util.OptionalInt;
import playfield.emulator.gtia.Signal;

/**
 * What ANTIC sent in one colour clock.
 *
 * @param signal a code of {@link Signal}
 * @param screenAt the position at which its screen byte was fetched; empty where there is no playfield
 * @param glyphAt the same for its character's image
 * @param lowestBit the lowest of the bits that it shows, of the glyph's byte or else the screen's
 */
record Sent(int signal, OptionalInt screenAt, OptionalInt glyphAt, int lowestBit) {
    /** From DMA that has run away, or from a byte that an earlier frame left in the line buffer. */
    static final Sent UNTRACEABLE = nothing(-1);

    static Sent nothing(int signal) {
        return new Sent(signal, OptionalInt.empty(), OptionalInt.empty(), 0);
    }
}
