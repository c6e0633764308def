package playfield.emulator.gtia;

import java.util.Arrays;

/** The changes to the latches that have yet to be painted, in the order of their colour clocks. */
final class Changes {
    private static final int[] NONE = {};

    private int[] entries = NONE;
    private int count;
    private boolean touchSprites;

    void add(int latch, int value, int clock) {
        if (count == entries.length) {
            entries = Arrays.copyOf(entries, 2 * count + Sprites.COUNT);
        }
        entries[count++] = clock << 16 | latch << 8 | value;
        touchSprites |= latch < Latch.COLOURS;
    }

    int count() {
        return count;
    }

    int clock(int index) {
        return entries[index] >> 16;
    }

    int latch(int index) {
        return entries[index] >> 8 & 0xFF;
    }

    int value(int index) {
        return entries[index] & 0xFF;
    }

    void clear() {
        count = 0;
        touchSprites = false;
    }

    boolean touchSprites() {
        return touchSprites;
    }

    boolean sameAs(Changes other) {
        return count == other.count && (count == 0 || Arrays.equals(entries, 0, count, other.entries, 0, count));
    }
}
