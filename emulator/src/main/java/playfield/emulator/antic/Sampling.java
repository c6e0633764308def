package playfield.emulator.antic;

import playfield.emulator.gtia.Frames;
import playfield.emulator.gtia.Gtia;

/**
 * Foresees when a chip will take whatever the CPU has on the data bus, so that the bus need record it only then: ANTIC
 * in a fetch that is denied the bus, and GTIA when it expects player DMA that does not come.
 */
final class Sampling {
    private final BeamClock clock;
    private final DmaPlanner planner;
    private final DisplayList list;
    private final Gtia gtia;

    Sampling(BeamClock clock, DmaPlanner planner, DisplayList list, Gtia gtia) {
        this.clock = clock;
        this.planner = planner;
        this.list = list;
        this.gtia = gtia;
    }

    /** Whether it may happen on this line or in the first cycles of the next. */
    boolean happens(int dmactl) {
        return inAnyCycle(dmactl) || clock.plan().deniesFetches();
    }

    private boolean inAnyCycle(int dmactl) {
        return clock.plan().ring != 0 || (gtia.takesDma() && (planner.changing() || !DmaPlan.fetchesPlayers(dmactl)));
    }

    /** The first CPU cycle that may be sampled, of the instructions that start on this line. */
    long firstCpuCycle(int line, int dmactl) {
        DmaPlan plan = clock.plan();
        if (inAnyCycle(dmactl)) {
            return 0;
        }
        if (plan.deniesFetches()) {
            return clock.cpuCycleAt(Math.min(plan.slots[plan.firstDenied], clock.holdStart()));
        }
        return mayEndLateOnNextLine(line, dmactl) ? clock.cpuCycleAt(clock.holdStart()) : Long.MAX_VALUE;
    }

    /** The line's last instruction can be held that long by WSYNC, or by a row of text together with sprites. */
    private boolean mayEndLateOnNextLine(int line, int dmactl) {
        return clock.holdsIntoNextLine()
                || (DmaPlan.fetchesObjects(dmactl)
                        && (Frames.shows(line) ? list.mayEnd() : line == Frames.FIRST_LINE - 1));
    }
}
