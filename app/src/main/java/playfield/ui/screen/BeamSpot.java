package playfield.ui.screen;

import playfield.emulator.machine.Video;

/** The Atari's beam in the picture's pixels. In a blank it is outside the picture. */
record BeamSpot(int x, int y) {
    private static final int FIRST_LINE = 8;
    private static final int FIRST_COLOUR_CLOCK = 0x2C;

    static BeamSpot of(Video.Beam beam) {
        int colourClock = 2 * beam.cycle();
        return new BeamSpot(2 * (colourClock - FIRST_COLOUR_CLOCK), beam.line() - FIRST_LINE);
    }
}
