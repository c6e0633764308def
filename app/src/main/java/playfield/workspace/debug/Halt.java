package playfield.workspace.debug;

import java.util.List;
import java.util.Optional;

/**
 * A program at rest.
 *
 * @param position empty where there is no source
 * @param cost what the step or the run that ended here took
 * @param note more about the reason, such as which byte was written; may be empty
 * @param passed the cycles of the next instruction that have been stepped through
 */
public record Halt(
        Reason reason, int address, Optional<Position> position, Cost cost, String note, List<BusCycle> passed) {
    public Halt {
        passed = List.copyOf(passed);
    }

    public enum Reason {
        PAUSED,
        STEPPED,
        BREAKPOINT,
        /** A probe has seen the program do something wrong. */
        ALARM,
        JAMMED,
        /** The program's start routine has returned. An Atari may run on, to keep its screen. */
        RETURNED,
        /** There is no earlier moment to go back to. */
        START_OF_HISTORY
    }

    /**
     * The cycles of a step, by who had them.
     *
     * @param cpuCycles the CPU's own cycles, less those of the interrupts that a step passed over
     * @param interruptCycles the CPU's cycles in those interrupts
     * @param stolenCycles the cycles in which the CPU was held, by DMA or WSYNC
     */
    public record Cost(long cpuCycles, long interruptCycles, long stolenCycles) {
        public static final Cost NONE = new Cost(0, 0, 0);
    }
}
