package playfield.emulator.antic;

import playfield.emulator.cpu.InterruptPins;
import playfield.emulator.state.State;
import playfield.emulator.state.Stateful;

/** NMIEN, NMIST, and the few cycles at the start of a line in which an interrupt is decided. */
final class Nmis implements Stateful {
    static final int DLI = 0x80;
    static final int VBI = 0x40;
    /** The cycle from which NMIST shows the cause. */
    static final int STATUS_CYCLE = 7;
    /** The cycle in which the CPU's pin is pulled. */
    static final int PIN_CYCLE = 8;

    private static final int UNUSED_BITS = 0x1F;

    private final InterruptPins pins;
    private final BeamClock clock;
    private int enabled;
    private int status;
    private int cause;
    private int enabledBeforeStatus;

    Nmis(InterruptPins pins, BeamClock clock) {
        this.pins = pins;
        this.clock = clock;
    }

    int nmien() {
        return enabled;
    }

    int nmist() {
        return status | UNUSED_BITS;
    }

    void setNmien(int value) {
        enabled = value & (DLI | VBI);
    }

    /** A write to NMIRES loses against a cause that is being latched in the same cycle. */
    void resetStatus(int x) {
        status = x == STATUS_CYCLE ? cause : 0;
    }

    /** Latches this line's cause: {@link #DLI}, {@link #VBI} or zero. */
    void latch(int lineCause) {
        cause = lineCause;
        status = cause == 0 ? status : cause;
        enabledBeforeStatus = enabled;
    }

    /** A write in the cycle before is too late to disable the interrupt, and enables it a cycle late. */
    void pullPin() {
        if ((cause & (enabledBeforeStatus | enabled)) != 0) {
            pins.nmi(clock.cpuCycleSeeing((cause & enabledBeforeStatus) != 0 ? PIN_CYCLE : PIN_CYCLE + 1));
        }
        cause = 0;
    }

    @Override
    public void exchange(State state) {
        enabled = state.bits("enabled", enabled, 8);
        status = state.bits("status", status, 8);
        cause = state.bits("cause", cause, 8);
        enabledBeforeStatus = state.bits("enabledBeforeStatus", enabledBeforeStatus, 8);
    }
}
