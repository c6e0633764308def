package playfield.emulator.gtia;

/** What ANTIC sends GTIA during a scan line: a code for each colour clock. Each line keeps it for the next frame. */
public final class Signal {
    public static final int CLOCKS_PER_LINE = 228;

    // The colour clocks between the horizontal blanks.
    static final int FIRST_VISIBLE = 0x22;
    public static final int END_VISIBLE = 0xDE;

    public static final int BACKGROUND = 0;

    /** The first of four codes: PF0 to PF3, or on a high-resolution line the four pairs of pixels. */
    public static final int PLAYFIELD = 4;

    /** With room for the bytes that are fetched too late to show. */
    public static final int LENGTH = 256;

    final byte[] codes = new byte[LENGTH];

    /** Whether the codes may differ from those that this line was last painted from. */
    boolean changed = true;

    /** The codes by colour clock, for ANTIC to fill in ahead of the beam. */
    public byte[] edit() {
        changed = true;
        return codes;
    }
}
