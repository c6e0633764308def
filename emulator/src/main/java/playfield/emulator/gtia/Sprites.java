package playfield.emulator.gtia;

import playfield.emulator.state.State;
import playfield.emulator.state.Stateful;

/** The shift registers of the four players, numbered 0 to 3, and the four missiles, numbered 4 to 7. */
final class Sprites implements Stateful {
    static final int COUNT = 8;

    /** By size, the colour clocks in a pixel. */
    private static final int[] WIDTHS = {1, 2, 1, 4};
    /** By size and graphics, a bit for each colour clock, the leftmost lowest. */
    private static final int[] IMAGES = new int[WIDTHS.length << 8];
    /** Each bit of the index as a byte. */
    private static final long[] SPREAD = new long[0x100];

    final int[] positions = new int[COUNT];
    final int[] sizes = new int[COUNT];

    /** A missile's two bits are the top two. */
    private final int[] graphics = new int[COUNT];

    private final int[] shifters = new int[COUNT];
    /** Counts the colour clocks of a wide pixel. */
    private final int[] phases = new int[COUNT];

    // A bit for each sprite that has graphics, and for each that is in the middle of its image.
    private int loaded;
    private int shifting;

    /** By colour clock, a bit for each sprite that shows there. */
    private final byte[] coverage = new byte[Signal.CLOCKS_PER_LINE + 2 * Long.BYTES];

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

    int graphics(int sprite) {
        return graphics[sprite];
    }

    void setGraphics(int sprite, int bits) {
        graphics[sprite] = bits;
        loaded = (loaded & ~(1 << sprite)) | (bits != 0 ? 1 << sprite : 0);
    }

    /** Gives the sprites that show in eight colour clocks, a byte for each clock, and forgets them. */
    long takeCoverage(int firstClock) {
        long covered = Bytes.eight(coverage, firstClock);
        Bytes.setEight(coverage, firstClock, 0);
        return covered;
    }

    /** Runs the colour clocks of a span, and gives a bit for each eight of the line in which a sprite may have shown. */
    int run(int from, int until) {
        int blocks = 0;
        for (int rest = loaded | shifting; rest != 0; rest &= rest - 1) {
            int sprite = Integer.numberOfTrailingZeros(rest);
            int position = positions[sprite];
            boolean starts = position >= from && position < until;
            if (shifters[sprite] != 0) {
                blocks |= shift(sprite, from, starts ? position : -1, until);
            } else if (starts) {
                int image = IMAGES[sizes[sprite] << 8 | graphics[sprite]];
                boolean whole = position + Integer.SIZE - Integer.numberOfLeadingZeros(image) < until;
                blocks |= whole ? stamp(sprite, image, position) : shift(sprite, position, position, until);
            }
        }
        return blocks;
    }

    /** What the shift register would make of an image that nothing disturbs. */
    private int stamp(int sprite, int image, int position) {
        int blocks = 0;
        int block = position >> 3;
        for (long rest = Integer.toUnsignedLong(image) << (position & 7); rest != 0; rest >>>= Byte.SIZE) {
            int clock = block * Byte.SIZE;
            Bytes.setEight(coverage, clock, Bytes.eight(coverage, clock) | SPREAD[(int) rest & 0xFF] << sprite);
            blocks |= 1 << block++;
        }
        return blocks;
    }

    /** At its position a sprite's graphics are ORed into whatever is left of its last image. */
    private int shift(int sprite, int from, int start, int until) {
        int bit = 1 << sprite;
        int size = sizes[sprite];
        int shifter = shifters[sprite];
        int phase = phases[sprite];
        int clock = from;
        for (; clock < until && (shifter != 0 || clock <= start); clock++) {
            phase = clock == start ? 0 : (phase + 1) & size;
            shifter = phase == 0 ? shifter << 1 & 0xFF : shifter;
            shifter |= clock == start ? graphics[sprite] : 0;
            coverage[clock] |= (byte) (-(shifter >> 7) & bit);
        }
        shifters[sprite] = shifter;
        phases[sprite] = shifter == 0 ? 0 : phase;
        shifting = (shifting & ~bit) | (shifter != 0 ? bit : 0);
        return (2 << ((clock - 1) >> 3)) - (1 << (from >> 3));
    }

    @Override
    public void exchange(State state) {
        state.array("positions", positions);
        state.array("sizes", sizes);
        state.array("graphics", graphics);
        state.array("shifters", shifters);
        state.array("phases", phases);
        loaded = state.value("loaded", loaded);
        shifting = state.value("shifting", shifting);
    }
}
