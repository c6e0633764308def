package playfield.emulator.machine;

/** One change of a machine's controls. Ports and paddles count from 0. */
public sealed interface Input {
    /** A key goes down, by the machine's own key code; on the Atari, bit 6 is Shift and bit 7 Control. */
    record KeyDown(int code) implements Input {}

    /** The key that is down comes up. */
    record KeyUp() implements Input {}

    /** The Shift key by itself. */
    record Shift(boolean down) implements Input {}

    record Break(boolean down) implements Input {}

    record Console(ConsoleKey key, boolean down) implements Input {}

    /** A press of the Reset key. */
    record Reset() implements Input {}

    /** A joystick's position, as a sum of the directions in which it is pushed. */
    record Joystick(int port, int directions) implements Input {
        public static final int UP = 1;
        public static final int DOWN = 2;
        public static final int LEFT = 4;
        public static final int RIGHT = 8;
    }

    record Trigger(int port, boolean down) implements Input {}

    /** A paddle's position, from 0 to 228. */
    record Paddle(int index, int position) implements Input {}

    enum ConsoleKey {
        START,
        SELECT,
        OPTION
    }
}
