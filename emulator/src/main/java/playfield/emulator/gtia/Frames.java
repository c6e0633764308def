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

    byte[] drawing() {
        return drawing;
    }

    void setDrawn(int pixels) {
        drawn = pixels;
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
