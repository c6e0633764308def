package playfield.emulator.pokey;

import static playfield.emulator.pokey.Clocks.KHZ_15;
import static playfield.emulator.pokey.Clocks.NEVER;

import playfield.emulator.input.Key;
import playfield.emulator.state.State;
import playfield.emulator.state.Stateful;

/** The keyboard scan: one key on each tick of the 15 kHz clock. It sleeps while no tick could change anything. */
final class Keyboard implements Stateful {
    private static final int DEBOUNCE = 0x01;
    private static final int SCAN = 0x02;

    // The modifiers' bits, in KBCODE's places, and Break beside them.
    private static final int CONTROL = 0x80;
    private static final int SHIFT = 0x40;
    private static final int BREAK = 0x20;

    private final Clocks clocks;
    private final Interrupts interrupts;
    private int skctl;
    /** One bit for each key code. */
    private long keys;

    private int modifiers;
    private int seenModifiers;
    /** The code that the scan is debouncing or holding. */
    private int candidate;

    private boolean keyDown;
    private boolean debouncing;
    private int kbcode = 0xFF;
    private long scanningSince;
    private long nextTick = NEVER;

    Keyboard(Clocks clocks, Interrupts interrupts) {
        this.clocks = clocks;
        this.interrupts = interrupts;
    }

    int kbcode() {
        return kbcode;
    }

    /** SKSTAT's bits for Shift and for a key, set when down. */
    int status() {
        return ((seenModifiers & SHIFT) != 0 ? 0x08 : 0) | (keyDown ? 0x04 : 0);
    }

    long nextEvent() {
        return nextTick;
    }

    void setSkctl(int value, long cycle) {
        if ((skctl & value & SCAN) == 0) {
            scanningSince = cycle + 1;
            keyDown = false;
            debouncing = false;
        }
        skctl = value;
        schedule(cycle + 1);
    }

    void setKey(Key key, boolean down, long cycle) {
        int modifier =
                switch (key) {
                    case CONTROL -> CONTROL;
                    case SHIFT -> SHIFT;
                    case BREAK -> BREAK;
                    default -> 0;
                };
        long bit = key.code() < 0 ? 0 : 1L << key.code();
        modifiers = down ? modifiers | modifier : modifiers & ~modifier;
        keys = down ? keys | bit : keys & ~bit;
        schedule(cycle);
    }

    void runBefore(long cycle) {
        while (nextTick < cycle) {
            scan((int) ((nextTick - scanningSince) / KHZ_15 & 0x3F));
            schedule(nextTick + 1);
        }
    }

    private void schedule(long cycle) {
        boolean steady = keyDown ? isDown(candidate) && (skctl & DEBOUNCE) != 0 : keys == 0;
        boolean asleep = (skctl & SCAN) == 0 || (steady && !debouncing && seenModifiers == modifiers);
        nextTick = asleep ? NEVER : clocks.nextTick(KHZ_15, Math.max(cycle, scanningSince));
    }

    private void scan(int code) {
        scanModifier(code);
        boolean down = isDown(code);
        boolean again = code == candidate || (skctl & DEBOUNCE) == 0;
        if (keyDown) {
            if (again) {
                keyDown = down || !debouncing;
                debouncing = keyDown && !down;
            }
        } else if (!debouncing) {
            candidate = code;
            debouncing = down;
        } else if (again || down) {
            debouncing = false;
            keyDown = again && down;
            if (keyDown) {
                kbcode = code | (seenModifiers & (CONTROL | SHIFT));
                interrupts.raise(Interrupts.KEY);
            }
        }
    }

    private void scanModifier(int code) {
        int modifier =
                switch (code) {
                    case 0x00 -> CONTROL;
                    case 0x10 -> SHIFT;
                    case 0x30 -> BREAK;
                    default -> 0;
                };
        int changed = (seenModifiers ^ modifiers) & modifier;
        seenModifiers ^= changed;
        if ((changed & modifiers) == BREAK) {
            interrupts.raise(Interrupts.BREAK);
        }
    }

    /** Control and Shift together short their two rows of the matrix, so a key in either shows in both. */
    private boolean isDown(int code) {
        boolean shorted = (modifiers & (CONTROL | SHIFT)) == (CONTROL | SHIFT) && (code & 0x28) == 0;
        return (keys >> code & 1) != 0 || (shorted && (keys >> (code ^ 0x10) & 1) != 0);
    }

    @Override
    public void exchange(State state) {
        skctl = state.bits("skctl", skctl, 8);
        keys = state.value("keys", keys);
        modifiers = state.bits("modifiers", modifiers, 8);
        seenModifiers = state.bits("seenModifiers", seenModifiers, 8);
        candidate = state.bits("candidate", candidate, 6);
        keyDown = state.value("keyDown", keyDown);
        debouncing = state.value("debouncing", debouncing);
        kbcode = state.bits("kbcode", kbcode, 8);
        scanningSince = state.cycle("scanningSince", scanningSince);
        nextTick = state.due("nextTick", nextTick);
    }
}
