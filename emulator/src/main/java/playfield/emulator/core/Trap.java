package playfield.emulator.core;

import org.jspecify.annotations.Nullable;
import playfield.emulator.machine.Stop;

/** Host code that runs, in no time, whenever the CPU is about to run the instruction at some address. */
@FunctionalInterface
public interface Trap {
    /**
     * May change registers and memory. If it leaves the program counter alone and gives no stop, the instruction runs.
     *
     * @return why the run should stop, or null to go on
     */
    @Nullable
    Stop run();
}
