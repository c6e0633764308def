package playfield.emulator.gtia;

import playfield.emulator.state.State;
import playfield.emulator.state.Stateful;

/** The shift registers of the four players, numbered 0 to 3, and the four missiles, numbered 4 to 7. */
final class Sprites implements Stateful {
    static final int COUNT = 8;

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

    /** By colour clock, a bit for each sprite that shows there. Whoever reads an entry clears it. */
    final byte[] coverage = new byte[Signal.CLOCKS_PER_LINE];

    // By sprite, the colour clocks that the last run covered at most.
    final int[] coveredFrom = new int[COUNT];
    final int[] coveredUntil = new int[COUNT];

    int graphics(int sprite) {
        return graphics[sprite];
    }

    void setGraphics(int sprite, int bits) {
        graphics[sprite] = bits;
        loaded = (loaded & ~(1 << sprite)) | (bits != 0 ? 1 << sprite : 0);
    }

    /** Runs the colour clocks of a span, and gives a bit for each sprite that may have shown in it. */
    int run(int from, int until) {
        int shown = 0;
        for (int rest = loaded | shifting; rest != 0; rest &= rest - 1) {
            int sprite = Integer.numberOfTrailingZeros(rest);
            int position = positions[sprite];
            boolean starts = position >= from && position < until;
            if (starts || shifters[sprite] != 0) {
                shift(sprite, shifters[sprite] != 0 ? from : position, starts ? position : -1, until);
                shown |= 1 << sprite;
            }
        }
        return shown;
    }

    /** At its position a sprite's graphics are ORed into whatever is left of its last image. */
    private void shift(int sprite, int from, int start, int until) {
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
        coveredFrom[sprite] = from;
        coveredUntil[sprite] = clock;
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
