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
    private boolean covered;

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
        }
        Arrays.fill(ranUntil, clock);
    }

    /** Whether any sprite may have shown since {@link #begin}. */
    boolean covered() {
        return covered;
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
        int clock = position & -Byte.SIZE;
        for (long rest = Integer.toUnsignedLong(image) << (position & 7); rest != 0; rest >>>= Byte.SIZE) {
            Bytes.setEight(coverage, clock, Bytes.eight(coverage, clock) | SPREAD[(int) rest & 0xFF] << sprite);
            clock += Byte.SIZE;
            covered = true;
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
