package playfield.emulator.gtia;

/** Where each value that the picture depends on lies in an array of bytes. */
final class Latch {
    // Eight of each: the players, then the missiles.
    static final int POSITIONS = 0;
    static final int SIZES = 8;
    /** A missile's two bits are the top two. */
    static final int GRAPHICS = 16;

    /** COLPM0 to COLBK. */
    static final int COLOURS = 24;

    static final int PRIOR = 33;
    static final int HIGH_RESOLUTION = 34;
    static final int BLANKED = 35;

    /** A whole number of longs. */
    static final int COUNT = 40;

    private Latch() {}
}
