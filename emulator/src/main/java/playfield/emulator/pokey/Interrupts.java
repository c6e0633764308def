package playfield.emulator.pokey;

import playfield.emulator.state.State;
import playfield.emulator.state.Stateful;

/** IRQEN and IRQST, and the error flags of SKSTAT that go with them. */
final class Interrupts implements Stateful {
    static final int TIMER_1 = 0x01;
    static final int TIMER_2 = 0x02;
    static final int TIMER_4 = 0x04;
    static final int OUTPUT_COMPLETE = 0x08;
    static final int OUTPUT_READY = 0x10;
    static final int INPUT_READY = 0x20;
    static final int KEY = 0x40;
    static final int BREAK = 0x80;

    private static final int FRAMING_ERROR = 0x80;

    private int enabled;
    private int pending = OUTPUT_COMPLETE;
    private int errors;

    boolean irq() {
        return (pending & enabled) != 0;
    }

    int enabled() {
        return enabled;
    }

    int irqst() {
        return ~pending & 0xFF;
    }

    /** SKSTAT's three error bits, set for an error. */
    int errors() {
        return errors;
    }

    /** The sources that are enabled and not yet pending. */
    int armed() {
        return enabled & ~pending;
    }

    void enable(int sources) {
        enabled = sources;
        pending &= sources | OUTPUT_COMPLETE;
    }

    void raise(int source) {
        // The key and serial overrun flags sit at the same bits as their interrupts.
        errors |= pending & source & (KEY | INPUT_READY);
        pending |= source & enabled;
    }

    /** This source is a level and not a latch, and it shows in IRQST even when disabled. */
    void setOutputComplete(boolean complete) {
        pending = complete ? pending | OUTPUT_COMPLETE : pending & ~OUTPUT_COMPLETE;
    }

    void flagFramingError() {
        errors |= FRAMING_ERROR;
    }

    void clearErrors() {
        errors = 0;
    }

    @Override
    public void exchange(State state) {
        enabled = state.bits("enabled", enabled, 8);
        pending = state.bits("pending", pending, 8);
        errors = state.bits("errors", errors, 8);
    }
}
