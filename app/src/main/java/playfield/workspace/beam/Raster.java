package playfield.workspace.beam;

import playfield.emulator.antic.Antic;
import playfield.emulator.gtia.Frames;

/** Where things are in a frame. A <em>position</em> counts machine cycles from the start of line 0. */
public final class Raster {
    public static final int CYCLES = Antic.CYCLES_PER_LINE;
    /** The scan lines of the picture are those from this up to {@link #END_LINE}. */
    public static final int FIRST_LINE = Frames.FIRST_LINE;

    public static final int END_LINE = FIRST_LINE + Frames.HEIGHT;
    /** The picture is drawn in the cycles from this up to {@link #END_CYCLE}. */
    public static final int FIRST_CYCLE = Frames.FIRST_CLOCK / 2;

    public static final int END_CYCLE = FIRST_CYCLE + Frames.WIDTH / 4;

    private Raster() {}

    public static int position(int line, int cycle) {
        return line * CYCLES + cycle;
    }

    public static int line(int position) {
        return position / CYCLES;
    }

    public static int cycle(int position) {
        return position % CYCLES;
    }

    /** The colour clock of a column of the picture. */
    public static int clockOf(int x) {
        return Frames.FIRST_CLOCK + x / 2;
    }

    /** The last position at which a write shows by a colour clock, if it takes so many clocks to act. */
    public static int deadline(int line, int clock, int delay) {
        return position(line, Math.max(-1, Math.floorDiv(clock - delay, 2)));
    }

    public static boolean inPicture(int position) {
        return line(position) >= FIRST_LINE
                && line(position) < END_LINE
                && cycle(position) >= FIRST_CYCLE
                && cycle(position) < END_CYCLE;
    }

    public static String words(int position) {
        return "line " + line(position) + ", cycle " + cycle(position);
    }
}
