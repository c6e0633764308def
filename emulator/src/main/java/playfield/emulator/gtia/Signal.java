package playfield.emulator.gtia;

/** What ANTIC sends GTIA during a scan line: a code for each colour clock. */
public final class Signal {
    public static final int CLOCKS_PER_LINE = 228;
    public static final int BACKGROUND = 0;
    /** The first of four codes: PF0 to PF3, or on a high-resolution line the four pairs of pixels. */
    public static final int PLAYFIELD = 4;

    /** With room for the bytes that are fetched too late to show. */
    private final byte[] codes = new byte[256];

    /** The codes by colour clock, for ANTIC to fill in ahead of the beam. */
    public byte[] codes() {
        return codes;
    }
}
