package playfield.emulator.gtia;

import playfield.emulator.state.State;
import playfield.emulator.state.Stateful;

/** Draws a scan line in spans, within each of which no register changes: first the playfield, then the sprites. */
final class Painter implements Stateful {
    // The colour clocks between the horizontal blanks.
    static final int FIRST_VISIBLE = 0x22;
    private static final int END_VISIBLE = 0xDE;

    private static final int NO_ROW = Integer.MIN_VALUE;
    private static final int BLOCK = Long.BYTES;
    private static final int PAIR = (1 << Mixer.KEY_BITS) - 1;
    /** A shorter span does not repay a new table of pairs. */
    private static final int LONG_SPAN = 3 * BLOCK;

    private final byte[] signal;
    private final Sprites sprites;
    private final Mixer mixer;
    private final Frames frames;

    private boolean blanked = true;
    /** Where in the frame this line's colour clock 0 would be. */
    private int rowOrigin = NO_ROW;

    private int painted;

    Painter(Signal signal, Sprites sprites, Mixer mixer, Frames frames) {
        this.signal = signal.codes();
        this.sprites = sprites;
        this.mixer = mixer;
        this.frames = frames;
    }

    void setBlanked(boolean blank) {
        blanked = blank;
    }

    void setLine(int line) {
        int row = line - Frames.FIRST_LINE;
        rowOrigin = row >= 0 && row < Frames.HEIGHT ? row * Frames.WIDTH - 2 * Frames.FIRST_CLOCK : NO_ROW;
    }

    void endLine() {
        paintTo(Signal.CLOCKS_PER_LINE);
        painted = 0;
    }

    void paintTo(int clock) {
        int from = painted;
        int until = Math.min(clock, Signal.CLOCKS_PER_LINE);
        if (until <= from) {
            return;
        }
        painted = until;
        int left = Math.max(from, Frames.FIRST_CLOCK);
        int right = Math.min(until, Frames.END_CLOCK);
        if (rowOrigin != NO_ROW && left < right) {
            paintPlayfield(left, right);
            frames.setDrawn(rowOrigin + 2 * right);
        }
        for (int blocks = sprites.run(from, until); blocks != 0; blocks &= blocks - 1) {
            paintSprites(BLOCK * Integer.numberOfTrailingZeros(blocks));
        }
    }

    private void paintPlayfield(int from, int until) {
        int clock = from;
        if (until - from >= LONG_SPAN) {
            if (mixer.special() && ((clock - mixer.delay()) & 1) != 0) {
                paintClock(clock++, 0);
            }
            clock = paintBlocks(clock, until);
        }
        for (; clock < until; clock++) {
            paintClock(clock, 0);
        }
    }

    /** Paints as many whole blocks as fit, and gives the clock after them. */
    private int paintBlocks(int from, int until) {
        int[] pairs = mixer.plainPairs();
        byte[] pixels = frames.drawing();
        int delay = mixer.delay();
        int origin = rowOrigin;
        int clock = from;
        for (; clock <= until - BLOCK; clock += BLOCK) {
            long codes = Bytes.eight(signal, clock - delay);
            long keys = codes | codes >>> 5;
            Bytes.setEight(pixels, origin + 2 * clock, twoPairs(pairs, (int) keys));
            Bytes.setEight(pixels, origin + 2 * clock + Long.BYTES, twoPairs(pairs, (int) (keys >>> Integer.SIZE)));
        }
        return clock;
    }

    private static long twoPairs(int[] pairs, int keys) {
        return Integer.toUnsignedLong(pairs[keys & PAIR]) | (long) pairs[keys >> Short.SIZE & PAIR] << Integer.SIZE;
    }

    private void paintClock(int clock, int present) {
        Bytes.setTwo(frames.drawing(), rowOrigin + 2 * clock, mixer.pixels(present, key(clock)));
    }

    private int key(int clock) {
        if (!mixer.special()) {
            return signal[clock];
        }
        int first = (clock - mixer.delay()) & ~1;
        return signal[first] | signal[first + 1] << 3;
    }

    private void paintSprites(int firstClock) {
        long covered = sprites.takeCoverage(firstClock);
        boolean inFrame = rowOrigin != NO_ROW;
        while (covered != 0 && !blanked) {
            int shift = Long.numberOfTrailingZeros(covered) & -Byte.SIZE;
            int present = (int) (covered >>> shift) & 0xFF;
            int clock = firstClock + (shift >> 3);
            covered &= ~(0xFFL << shift);
            if (inFrame && clock >= Frames.FIRST_CLOCK && clock < Frames.END_CLOCK) {
                paintClock(clock, present);
            } else if (clock >= FIRST_VISIBLE && clock < END_VISIBLE) {
                // Outside the picture, only the collisions count.
                mixer.pixels(present, key(clock));
            }
        }
    }

    @Override
    public void exchange(State state) {
        state.array("signal", signal);
        blanked = state.value("blanked", blanked);
        rowOrigin = state.value("rowOrigin", rowOrigin);
        painted = state.value("painted", painted);
    }
}
