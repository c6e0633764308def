package playfield.emulator.gtia;

import java.util.Arrays;

/** The shift registers of the four players, numbered 0 to 3, and the four missiles, numbered 4 to 7. */
final class Sprites {
    static final int COUNT = 8;

    /** By size, the colour clocks in a pixel. */
    private static final int[] WIDTHS = {1, 2, 1, 4};

    /** By size and graphics, a bit for each colour clock, the leftmost lowest. */
    private static final int[] IMAGES = new int[WIDTHS.length << 8];

    /** Each bit of the index as a byte. */
    private static final long[] SPREAD = new long[0x100];

    private static final byte[] NOTHING = new byte[Signal.LENGTH];

    /** By colour clock, a bit for each sprite that shows there. */
    final byte[] coverage = new byte[Signal.LENGTH];

    // A byte for each sprite: what is left of its image, and the count of a wide pixel's colour clocks.
    long shifters;
    long phases;

    private final byte[] latches;
    private final int[] ranUntil = new int[COUNT];

    /** A bit for each colour clock at which a sprite shows. The last word is full, to end a search. */
    private final long[] shown = {0, 0, 0, 0, -1};

    private boolean covered;

    // Whether the coverage is of a whole line that left the shift registers as it found them, and of which latches.
    private boolean repeats;
    private long repeatedPositions;
    private long repeatedSizes;
    private long repeatedGraphics;
    private long repeatedShifters;
    private long repeatedPhases;

    static {
        for (int bits = 0; bits < 0x100; bits++) {
            for (int pixel = 0; pixel < Byte.SIZE; pixel++) {
                SPREAD[bits] |= (long) (bits >> pixel & 1) << (Byte.SIZE * pixel);
                for (int size = 0; size < WIDTHS.length; size++) {
                    int set = bits >> (7 - pixel) & 1;
                    IMAGES[size << 8 | bits] |= (set * ((1 << WIDTHS[size]) - 1)) << (WIDTHS[size] * pixel);
                }
            }
        }
    }

    Sprites(byte[] latches) {
        this.latches = latches;
    }

    /** Forgets the coverage, and puts every sprite at a colour clock. */
    void begin(int clock) {
        if (covered) {
            System.arraycopy(NOTHING, 0, coverage, 0, NOTHING.length);
            covered = false;
            Arrays.fill(shown, 0, shown.length - 1, 0);
        }
        Arrays.fill(ranUntil, clock);
        repeats = false;
    }

    /** Whether any sprite may have shown since {@link #begin}. */
    boolean covered() {
        return covered;
    }

    /** The first colour clock from this one on at which a sprite shows, or one past the line's end. */
    int nextCovered(int clock) {
        int word = clock / Long.SIZE;
        long bits = shown[word] & (-1L << clock);
        while (bits == 0) {
            bits = shown[++word];
        }
        return word * Long.SIZE + Long.numberOfTrailingZeros(bits);
    }

    /** Runs a line in which no latch changes. Often its coverage is that of the line before. */
    void runWholeLine() {
        long positions = Bytes.eight(latches, Latch.POSITIONS);
        long sizes = Bytes.eight(latches, Latch.SIZES);
        long graphics = Bytes.eight(latches, Latch.GRAPHICS);
        if (repeats
                && positions == repeatedPositions
                && sizes == repeatedSizes
                && graphics == repeatedGraphics
                && shifters == repeatedShifters
                && phases == repeatedPhases) {
            return;
        }
        repeatedPositions = positions;
        repeatedSizes = sizes;
        repeatedGraphics = graphics;
        repeatedShifters = shifters;
        repeatedPhases = phases;
        begin(0);
        runAll(Signal.CLOCKS_PER_LINE);
        repeats = shifters == repeatedShifters && phases == repeatedPhases;
    }

    void runAll(int until) {
        for (long rest = Bytes.eight(latches, Latch.GRAPHICS) | shifters; rest != 0; ) {
            int sprite = Long.numberOfTrailingZeros(rest) / Byte.SIZE;
            rest &= ~(0xFFL << (Byte.SIZE * sprite));
            run(sprite, until);
        }
    }

    /** Runs a sprite up to a colour clock. Call it before one of its latches changes. */
    void run(int sprite, int until) {
        int from = ranUntil[sprite];
        ranUntil[sprite] = until;
        int position = latches[Latch.POSITIONS + sprite] & 0xFF;
        boolean starts = position >= from && position < until;
        if (byteOf(shifters, sprite) != 0) {
            shift(sprite, from, starts ? position : -1, until);
        } else if (starts) {
            int image = IMAGES[latches[Latch.SIZES + sprite] << 8 | (latches[Latch.GRAPHICS + sprite] & 0xFF)];
            if (position + Integer.SIZE - Integer.numberOfLeadingZeros(image) < until) {
                stamp(sprite, image, position);
            } else {
                shift(sprite, position, position, until);
            }
        }
    }

    /** What the shift register would make of an image that nothing disturbs. */
    private void stamp(int sprite, int image, int position) {
        long bits = Integer.toUnsignedLong(image);
        shown[position / Long.SIZE] |= bits << position;
        shown[position / Long.SIZE + 1] |= bits >>> 1 >>> ~position;
        covered |= image != 0;
        for (int clock = position; bits != 0; clock += Byte.SIZE, bits >>>= Byte.SIZE) {
            Bytes.setEight(coverage, clock, Bytes.eight(coverage, clock) | SPREAD[(int) bits & 0xFF] << sprite);
        }
    }

    /** At its position a sprite's graphics are ORed into whatever is left of its last image. */
    private void shift(int sprite, int from, int start, int until) {
        int bit = 1 << sprite;
        int size = latches[Latch.SIZES + sprite];
        int graphics = latches[Latch.GRAPHICS + sprite] & 0xFF;
        int shifter = byteOf(shifters, sprite);
        int phase = byteOf(phases, sprite);
        for (int clock = from; clock < until && (shifter != 0 || clock <= start); clock++) {
            if (shifter == 0) {
                clock = start;
            }
            phase = clock == start ? 0 : (phase + 1) & size;
            shifter = phase == 0 ? shifter << 1 & 0xFF : shifter;
            shifter |= clock == start ? graphics : 0;
            coverage[clock] |= (byte) (-(shifter >> 7) & bit);
            shown[clock / Long.SIZE] |= (long) (shifter >> 7) << clock;
        }
        shifters = withByte(shifters, sprite, shifter);
        phases = withByte(phases, sprite, shifter == 0 ? 0 : phase);
        covered = true;
    }

    private static int byteOf(long bytes, int sprite) {
        return (int) (bytes >>> (Byte.SIZE * sprite)) & 0xFF;
    }

    private static long withByte(long bytes, int sprite, int value) {
        return bytes ^ ((long) (byteOf(bytes, sprite) ^ value) << (Byte.SIZE * sprite));
    }
}
