package playfield.emulator.core;

import org.jspecify.annotations.Nullable;
import playfield.emulator.bus.Marks;
import playfield.emulator.machine.Machine;
import playfield.emulator.machine.Observer;
import playfield.emulator.machine.Stop;
import playfield.emulator.state.SaveStateException;
import playfield.emulator.state.SaveStateFile;
import playfield.emulator.state.Snapshot;
import playfield.emulator.state.State;

/** What machines share whatever their CPU: the run loop, breakpoints and saved states. */
public abstract class PausingMachine implements Machine {
    private static final int BREAKPOINT = 1;

    /** Bit 0 is a breakpoint. The other kinds are the machine's own. */
    protected final Marks marks = new Marks();

    private @Nullable Observer observer;
    // Where a breakpoint or a step last stopped; a run from there goes on.
    private long pausedCycle = -1;
    private int pausedPc;

    /** Enters an interrupt or runs an instruction. */
    protected abstract Stop advanceOnce();

    /** The same, but it may go on as far as a cycle, a frame's end or a marked address. */
    protected Stop advanceToward(long untilCycle) {
        return advanceOnce();
    }

    /** Whether an interrupt comes in place of the next instruction. */
    protected abstract boolean interruptDue();

    /** What a save state must have been made on, such as {@code 130XE PAL 6502}. */
    protected abstract String name();

    protected abstract void exchange(State state);

    /** Stores a byte in no time. */
    protected abstract void place(int address, int value);

    protected final @Nullable Observer observer() {
        return observer;
    }

    @Override
    public void setObserver(@Nullable Observer observer) {
        this.observer = observer;
    }

    @Override
    public final Stop runUntil(long cycle) {
        return run(cycle, Long.MAX_VALUE);
    }

    @Override
    public final Stop runFrameUntil(long cycle) {
        return run(cycle, frames() + 1);
    }

    protected Stop run(long untilCycle, long untilFrame) {
        while (frames() < untilFrame) {
            if (atNewBreakpoint()) {
                return pause(Stop.BREAKPOINT);
            }
            if (cycles() >= untilCycle) {
                return Stop.CYCLE_REACHED;
            }
            Stop stop = advanceToward(untilCycle);
            if (stop != Stop.STEPPED && stop != Stop.INTERRUPTED) {
                return stop;
            }
        }
        return Stop.FRAME_END;
    }

    @Override
    public final Stop step() {
        return pause(advanceOnce());
    }

    private boolean atNewBreakpoint() {
        return marks.has(pc(), BREAKPOINT) && !(pausedCycle == cpuCycles() && pausedPc == pc()) && !interruptDue();
    }

    private Stop pause(Stop stop) {
        pausedCycle = cpuCycles();
        pausedPc = pc();
        return stop;
    }

    @Override
    public final void poke(int address, int value) {
        place(address & 0xFFFF, value & 0xFF);
        if (observer != null) {
            observer.poked(address & 0xFFFF);
        }
    }

    protected static IllegalArgumentException noSuchRegister(String name) {
        return new IllegalArgumentException("the CPU has no register named " + name);
    }

    @Override
    public final void setBreakpoint(int address, boolean set) {
        marks.set(address, BREAKPOINT, set);
    }

    @Override
    public final void clearBreakpoints() {
        marks.clear(BREAKPOINT);
    }

    @Override
    public final Snapshot snapshot() {
        return Snapshot.of(this::exchange);
    }

    @Override
    public final void restore(Snapshot snapshot) {
        snapshot.restoreTo(this::exchange);
        pausedCycle = -1;
    }

    @Override
    public final byte[] saveState() {
        return SaveStateFile.write(name(), this::exchange);
    }

    @Override
    public final void loadState(byte[] file) {
        SaveStateFile saved = SaveStateFile.read(file);
        if (!saved.machine().equals(name())) {
            throw new SaveStateException(
                    "the save state is of the machine " + saved.machine() + ", and this one is " + name());
        }
        Snapshot before = snapshot();
        try {
            saved.restoreTo(this::exchange);
            pausedCycle = -1;
        } catch (SaveStateException e) {
            before.restoreTo(this::exchange);
            throw e;
        }
    }
}
