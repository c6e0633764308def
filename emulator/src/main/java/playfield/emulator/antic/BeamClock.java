package playfield.emulator.antic;

import static playfield.emulator.antic.Antic.CYCLES_PER_LINE;
import static playfield.emulator.timing.Scheduler.NEVER;

import playfield.emulator.bus.Bus;
import playfield.emulator.state.State;
import playfield.emulator.state.Stateful;

/** Converts between the CPU's count of its own cycles and cycles of the present line, through DMA and WSYNC. */
final class BeamClock implements Stateful {
    private static final int RELEASE = 105;
    /** After a write to WSYNC, one more cycle passes before the CPU is held. */
    private static final int HOLD_DELAY = 2;

    private static final int UNDRIVEN = 0xFF;
    /** The beam runs ahead of a waiting CPU by less than a frame. */
    private static final int LONGEST_LEAD = 40_000;

    private final Bus bus;
    private DmaPlan plan;
    /** The plan's, one step nearer: every access to a chip waits for this look-up. */
    private byte[] free;

    private long lineStart;
    /** The CPU cycle that would have run in the line's first free cycle, had no wait come since. */
    private long origin;

    // The wait that the CPU has not yet run into, in machine cycles.
    private long holdFrom = NEVER;
    private long holdUntil;
    private long wsyncCpuCycle = -HOLD_DELAY;
    private int heldData;

    // The last wait that it has run into on this line.
    private int waitedFrom;
    private int waitedUntil;
    private long originBeforeWait;

    BeamClock(Bus bus, DmaPlan plan) {
        this.bus = bus;
        this.plan = plan;
        free = plan.free;
    }

    DmaPlan plan() {
        return plan;
    }

    /** The new plan must agree with the old on every cycle that has passed. */
    void setPlan(DmaPlan plan) {
        this.plan = plan;
        free = plan.free;
    }

    long lineStart() {
        return lineStart;
    }

    void nextLine() {
        origin += plan.freeCycles;
        lineStart += CYCLES_PER_LINE;
        waitedFrom = 0;
        waitedUntil = 0;
    }

    /** Where on the line the CPU's present cycle falls; the line's length if it falls on a later one. */
    int locate(long cpuCycle, boolean writing) {
        if (cpuCycle < origin) {
            // The beam has run ahead of a CPU that is only waiting.
            return 0;
        }
        int x = freeCycle(cpuCycle - origin);
        return holdFrom == NEVER ? x : locateNearHold(x, writing);
    }

    private int locateNearHold(int x, boolean writing) {
        // Only the second write of a read-modify-write can meet the hold, and the CPU is never held in a write.
        if (holdFrom <= lineStart + Math.min(x, CYCLES_PER_LINE - 1) && !(writing && followsWsync())) {
            runIntoHold();
            return freeCycle(bus.cycle() - origin);
        }
        return x;
    }

    private int freeCycle(long number) {
        return number < CYCLES_PER_LINE ? free[(int) number] : CYCLES_PER_LINE;
    }

    private boolean followsWsync() {
        return bus.cycle() == wsyncCpuCycle + 1;
    }

    private void runIntoHold() {
        waitedFrom = (int) Math.max(holdFrom - lineStart, 0);
        waitedUntil = (int) Math.min(holdUntil - lineStart, CYCLES_PER_LINE);
        originBeforeWait = origin;
        origin -= plan.freeBefore(waitedUntil) - plan.freeBefore(waitedFrom);
        holdFrom = waitedUntil == CYCLES_PER_LINE ? lineStart + CYCLES_PER_LINE : NEVER;
    }

    /** A write to WSYNC in cycle {@code x}, by an instruction that ends at {@code nextPc}. */
    void wsync(int x, int nextPc) {
        long now = lineStart + x;
        long release = lineStart + RELEASE + (x + HOLD_DELAY > RELEASE ? CYCLES_PER_LINE : 0);
        boolean repeated = followsWsync() && release == holdUntil;
        holdFrom = repeated ? Math.max(holdFrom, now + 1) : now + HOLD_DELAY;
        holdUntil = release;
        wsyncCpuCycle = bus.cycle();
        boolean opcodeFetched = !repeated && plan.uses[x + 1] == 0;
        heldData = bus.load((nextPc + (opcodeFetched ? 1 : 0)) & 0xFFFF) & 0xFF;
    }

    boolean hasWaited() {
        return waitedUntil != 0;
    }

    /** Whether a wait is coming that ends on the next line. */
    boolean holdsIntoNextLine() {
        return holdFrom != NEVER && holdUntil > lineStart + CYCLES_PER_LINE;
    }

    /** The first cycle of this line in which the CPU is to be held; the line's length if there is none. */
    int holdStart() {
        return (int) Math.min(holdFrom - lineStart, CYCLES_PER_LINE);
    }

    /** The first CPU cycle that is completed in cycle {@code x} or later, for {@code x} up to {@link #holdStart}. */
    long cpuCycleAt(int x) {
        return x >= waitedUntil
                ? origin + plan.freeBefore(x)
                : originBeforeWait + plan.freeBefore(Math.min(x, waitedFrom));
    }

    /** The CPU cycle that sees an interrupt from cycle {@code x}. One that is held has a whole cycle to take it in. */
    long cpuCycleSeeing(int x) {
        return cpuCycleAt(x) - (waitedIn(x) ? 1 : 0);
    }

    private boolean waitedIn(int x) {
        return x >= waitedFrom && x < waitedUntil;
    }

    /** What a chip that samples the data bus finds there, in a past cycle for which it made no fetch. */
    int dataIn(int x) {
        if (plan.uses[x] != 0) {
            return UNDRIVEN;
        }
        return waitedIn(x) ? heldData : bus.dataIn(cpuCycleAt(x));
    }

    /** Whether the machine's clock and the CPU's both stand at cycle {@code x} of the line, as between instructions. */
    boolean standsAt(int x, long machineCycle) {
        return lineStart + x == machineCycle && waitedUntil <= x && locate(bus.cycle(), false) == x;
    }

    @Override
    public void exchange(State state) {
        lineStart = state.cycle("lineStart", lineStart);
        origin = state.within("origin", origin, bus.cycle() - CYCLES_PER_LINE, bus.cycle() + LONGEST_LEAD);
        holdFrom = state.due("holdFrom", holdFrom);
        holdUntil = state.cycle("holdUntil", holdUntil);
        wsyncCpuCycle = state.value("wsyncCpuCycle", wsyncCpuCycle);
        heldData = state.bits("heldData", heldData, 8);
        waitedFrom = state.within("waitedFrom", waitedFrom, 0, CYCLES_PER_LINE);
        waitedUntil = state.within("waitedUntil", waitedUntil, waitedFrom, CYCLES_PER_LINE);
        originBeforeWait = state.value("originBeforeWait", originBeforeWait);
        state.require(
                "holdUntil",
                holdFrom == NEVER || (holdFrom <= holdUntil && holdUntil <= lineStart + CYCLES_PER_LINE + RELEASE));
        state.require(
                "originBeforeWait",
                !hasWaited() || (originBeforeWait >= origin && originBeforeWait <= origin + CYCLES_PER_LINE));
    }
}
