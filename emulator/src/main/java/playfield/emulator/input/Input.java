package playfield.emulator.input;

/** A change to one of the Atari's controls, which lasts until the next change to it. */
public sealed interface Input {
    /** A key goes down or up. Reset acts as it goes down. */
    record KeyChange(Key key, boolean down) implements Input {}

    /** Joystick 0 or 1 now holds exactly these switches, a sum of {@link #UP} to {@link #FIRE}. */
    record Joystick(int port, int switches) implements Input {
        public static final int PORTS = 2;
        public static final int UP = 1;
        public static final int DOWN = 2;
        public static final int LEFT = 4;
        public static final int RIGHT = 8;
        public static final int FIRE = 16;
    }

    /** Paddle 0 to 3 now stands at a position, from 0 (clockwise) to {@link #MAX_POSITION}. */
    record Paddle(int number, int position, boolean fire) implements Input {
        public static final int COUNT = 4;
        public static final int MAX_POSITION = 228;
    }
}
