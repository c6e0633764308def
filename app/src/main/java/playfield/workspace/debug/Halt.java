package playfield.workspace.debug;

import java.util.Optional;

/**
 * A program at rest.
 *
 * @param position empty where there is no source
 * @param cost what the step or the run that ended here took
 */
public record Halt(Reason reason, int address, Optional<Position> position, Cost cost) {
    public enum Reason {
        PAUSED,
        STEPPED,
        BREAKPOINT,
        JAMMED,
        /** The program's start routine has returned. An Atari may run on, to keep its screen. */
        RETURNED
    }

    /**
     * The cycles of a step, by who had them.
     *
     * @param cpuCycles the CPU's own cycles, less those of the interrupts that a step passed over
     * @param interruptCycles the CPU's cycles in those interrupts
     * @param stolenCycles the cycles in which the CPU was held, by DMA or WSYNC
     */
    public record Cost(long cpuCycles, long interruptCycles, long stolenCycles) {}
}
