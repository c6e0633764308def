package playfield.emulator.gtia;

/**
 * Blocks with sprites that have been worked out, by all that they depend on. A sprite that moves over a plain
 * background, or down the screen, makes the same ones again and again.
 */
final class KnownBlocks {
    private static final int SLOT_BITS = 9;
    private static final int SLOT_SIZE = 8;
    private static final long SCATTER = 0x9E3779B97F4A7C15L;

    // A slot holds four longs of key, and then these. Its sprites are never zero, so an empty one matches nothing.
    private static final int LEFT = 4;
    private static final int RIGHT = 5;
    private static final int HITS = 6;

    private final long[] slots = new long[SLOT_SIZE << SLOT_BITS];
    private int slot;

    /** Chooses the slot for a block and says whether it holds it. If not, {@link #keep} must come next. */
    boolean find(long sprites, long codes, long colours, long controls) {
        long hash = ((sprites * SCATTER + codes) * SCATTER + colours + controls) * SCATTER;
        slot = (int) (hash >>> (Long.SIZE - SLOT_BITS)) * SLOT_SIZE;
        if (slots[slot] == sprites
                && slots[slot + 1] == codes
                && slots[slot + 2] == colours
                && slots[slot + 3] == controls) {
            return true;
        }
        slots[slot] = sprites;
        slots[slot + 1] = codes;
        slots[slot + 2] = colours;
        slots[slot + 3] = controls;
        return false;
    }

    void keep(long left, long right, long hits) {
        slots[slot + LEFT] = left;
        slots[slot + RIGHT] = right;
        slots[slot + HITS] = hits;
    }

    /** Puts the block's sixteen pixels in a line, and gives its hits. */
    long paint(byte[] pixels, int index) {
        Bytes.setEight(pixels, index, slots[slot + LEFT]);
        Bytes.setEight(pixels, index + Long.BYTES, slots[slot + RIGHT]);
        return slots[slot + HITS];
    }
}
