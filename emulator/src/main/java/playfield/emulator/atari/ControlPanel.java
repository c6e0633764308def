package playfield.emulator.atari;

import playfield.emulator.gtia.Gtia;
import playfield.emulator.input.Input;
import playfield.emulator.input.Key;
import playfield.emulator.pia.Pia;
import playfield.emulator.pokey.Pokey;
import playfield.emulator.state.State;
import playfield.emulator.state.Stateful;

/** Takes each key, switch and knob to the chip that reads it. */
final class ControlPanel implements Stateful {
    private static final int DIRECTIONS = 0xF;
    private static final int CARTRIDGE_SENSE = 0b1000;

    private final Pokey pokey;
    private final Pia pia;
    private final Gtia gtia;
    private final int[] joysticks = new int[Input.Joystick.PORTS];

    private int paddleButtons;
    private int consoleKeys;
    private boolean cartridgeSensed;

    ControlPanel(Pokey pokey, Pia pia, Gtia gtia) {
        this.pokey = pokey;
        this.pia = pia;
        this.gtia = gtia;
        updateSwitches();
    }

    /** Applies any input but the Reset key. */
    void apply(Input input, long cycle) {
        if (input instanceof Input.KeyChange change) {
            setKey(change.key(), change.down(), cycle);
        } else if (input instanceof Input.Joystick joystick) {
            joysticks[joystick.port()] = joystick.switches();
        } else if (input instanceof Input.Paddle paddle) {
            // A paddle's button is its joystick port's left or right switch.
            int line = Input.Joystick.LEFT << (paddle.number() & 1) << (4 * (paddle.number() >> 1));
            paddleButtons = with(paddleButtons, line, paddle.fire());
            pokey.setPaddle(paddle.number(), paddle.position(), cycle);
        }
        updateSwitches();
    }

    /** TRIG3 reads as pressed while no cartridge shows at $A000. */
    void senseCartridge(boolean present) {
        cartridgeSensed = present;
        updateSwitches();
    }

    private void setKey(Key key, boolean down, long cycle) {
        switch (key) {
            case START -> consoleKeys = with(consoleKeys, 0b001, down);
            case SELECT -> consoleKeys = with(consoleKeys, 0b010, down);
            case OPTION -> consoleKeys = with(consoleKeys, 0b100, down);
            default -> pokey.setKey(key, down, cycle);
        }
    }

    private void updateSwitches() {
        pia.setPulledLow((joysticks[0] & DIRECTIONS) | (joysticks[1] & DIRECTIONS) << 4 | paddleButtons);
        int triggers = cartridgeSensed ? 0 : CARTRIDGE_SENSE;
        for (int port = 0; port < joysticks.length; port++) {
            triggers = with(triggers, 1 << port, (joysticks[port] & Input.Joystick.FIRE) != 0);
        }
        gtia.setTriggers(triggers);
        gtia.setConsoleKeys(consoleKeys);
    }

    private static int with(int bits, int bit, boolean set) {
        return set ? bits | bit : bits & ~bit;
    }

    @Override
    public void exchange(State state) {
        state.bits("joysticks", joysticks, 5);
        paddleButtons = state.bits("paddleButtons", paddleButtons, 8);
        consoleKeys = state.bits("consoleKeys", consoleKeys, 3);
        cartridgeSensed = state.value("cartridgeSensed", cartridgeSensed);
    }
}
