package playfield.emulator.elf;

import java.util.HexFormat;
import playfield.emulator.input.Input;
import playfield.emulator.input.Key;
import playfield.emulator.machine.Controls;
import playfield.emulator.state.State;
import playfield.emulator.state.Stateful;

/** The Elf's hex keypad, its IN button and its two-digit display. */
final class FrontPanel implements Controls, Stateful {
    /** The last two hex keys that were pressed. */
    int keys;

    int leds;
    boolean inPressed;

    @Override
    public void apply(Input input) {
        if (input instanceof Input.Joystick stick) {
            inPressed = (stick.switches() & Input.Joystick.FIRE) != 0;
        } else if (input instanceof Input.KeyChange change) {
            String name = change.key().label();
            if (change.key() == Key.RETURN) {
                inPressed = change.down();
            } else if (change.down() && name.length() == 1 && HexFormat.isHexDigit(name.charAt(0))) {
                keys = (keys << 4 | HexFormat.fromHexDigit(name.charAt(0))) & 0xFF;
            }
        }
    }

    @Override
    public void exchange(State state) {
        keys = state.bits("keys", keys, 8);
        leds = state.bits("leds", leds, 8);
        inPressed = state.value("inPressed", inPressed);
    }
}
