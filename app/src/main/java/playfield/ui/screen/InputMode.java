package playfield.ui.screen;

import java.util.OptionalInt;

/** What the arrow keys, Ctrl and Space are to the Atari. Every other key types in any mode. */
enum InputMode {
    JOYSTICK_1("Joystick 1", OptionalInt.of(0)),
    JOYSTICK_2("Joystick 2", OptionalInt.of(1)),
    KEYBOARD("Keyboard", OptionalInt.empty());

    private final String label;
    private final OptionalInt port;

    InputMode(String label, OptionalInt port) {
        this.label = label;
        this.port = port;
    }

    String label() {
        return label;
    }

    OptionalInt port() {
        return port;
    }

    /** Where keys go while the screen has the focus, in words for the status bar. */
    String destination() {
        return port.isPresent() ? "joystick " + (port.getAsInt() + 1) + " (arrows, Ctrl or Space)" : "Atari keyboard";
    }
}
