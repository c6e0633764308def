package playfield.emulator.gtia;

import playfield.emulator.state.State;
import playfield.emulator.state.Stateful;

/** The frame being drawn and the last finished one, as colour values, two pixels to a colour clock. */
public final class Frames implements Stateful {
    public static final int WIDTH = 336;
    public static final int HEIGHT = 240;
    public static final int FIRST_LINE = 8;
    /** The colour clock of a row's first pixel. */
    public static final int FIRST_CLOCK = 0x2C;

    static final int END_CLOCK = FIRST_CLOCK + WIDTH / 2;

    private byte[] drawing = new byte[WIDTH * HEIGHT];
    private byte[] finished = new byte[WIDTH * HEIGHT];
    private int drawn;

    public static boolean shows(int line) {
        return line >= FIRST_LINE && line < FIRST_LINE + HEIGHT;
    }

    /** Takes what the picture shows of a span of colour clocks, from the pixels of a whole line. */
    void draw(int line, byte[] pixels, int from, int until) {
        int left = Math.max(from, FIRST_CLOCK);
        int length = 2 * (Math.min(until, END_CLOCK) - left);
        if (length > 0) {
            int start = (line - FIRST_LINE) * WIDTH + 2 * (left - FIRST_CLOCK);
            System.arraycopy(pixels, 2 * left, drawing, start, length);
            drawn = start + length;
        }
    }

    /** Makes a row what it was in the finished frame, unless it is so already. */
    void repeatRow(int line, boolean already) {
        int start = (line - FIRST_LINE) * WIDTH;
        if (!already) {
            System.arraycopy(finished, start, drawing, start, WIDTH);
        }
        drawn = start + WIDTH;
    }

    public void finish() {
        byte[] spare = finished;
        finished = drawing;
        drawing = spare;
        drawn = 0;
    }

    public void copyFinished(byte[] pixels) {
        System.arraycopy(finished, 0, pixels, 0, finished.length);
    }

    public void copyPartial(byte[] pixels) {
        System.arraycopy(drawing, 0, pixels, 0, drawn);
        System.arraycopy(finished, drawn, pixels, drawn, finished.length - drawn);
    }

    @Override
    public void exchange(State state) {
        state.array("finished", finished);
        drawn = state.prefix("drawing", drawing, drawn);
    }
}
