package playfield.workspace.profile;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.Map;
import playfield.assembler.cpu.Flow;
import playfield.assembler.cpu.Mode;
import playfield.assembler.cpu.Opcode;
import playfield.workspace.debug.Debugger;
import playfield.workspace.debug.Sites;
import playfield.workspace.debug.SourceMap;
import playfield.workspace.history.Executed;
import playfield.workspace.history.Probe;

/** Charges each cycle of a stretch of time to an instruction, so that nothing is left over. */
final class Profiler implements Probe {
    private static final int WSYNC = 0xD40A;
    private static final int ANTIC_MIRRORS = 0x00F0;
    private static final int UNTAKEN_BRANCH_CYCLES = 2;
    private static final int NOWHERE = -1;

    private final Map<Context, Tally> tallies = new EnumMap<>(Context.class);
    private final WaitLoops waitLoops;
    private final Sites sites;
    private final int siteCount;
    private final long from;
    private final long to;
    private long busy;
    private Context context = Context.MAIN;
    private Tally tally;
    private int waiter = NOWHERE;

    /** Counts the machine cycles from {@code from} up to {@code to}. */
    Profiler(Debugger debugger, long from, long to) {
        waitLoops = new WaitLoops(debugger.cpu());
        sites = new Sites(debugger.source());
        siteCount = debugger.source().overlays().size();
        tally = new Tally(siteCount);
        this.from = from;
        this.to = to;
        tallies.put(context, tally);
    }

    /** The CPU's cycles so far, less those of waiting. */
    long busy() {
        return busy;
    }

    Profile read(SourceMap source, int cyclesPerFrame) {
        Map<Context, Tally> copies = new EnumMap<>(Context.class);
        tallies.forEach((each, counts) -> copies.put(each, counts.copy()));
        return new Profile(source, copies, cyclesPerFrame);
    }

    @Override
    public void stepped(Executed step) {
        if (step.isTrap()) {
            return;
        }
        int cycles = step.accesses();
        long stolen = step.stolenCycles();
        if (step.startCycle() < from || step.endCycle() > to) {
            cycles = cyclesWithin(step);
            stolen = Math.min(step.endCycle(), to) - Math.max(step.startCycle(), from) - cycles;
        }
        // The CPU stops a cycle after a store to WSYNC, in the next instruction, but the wait is the store's.
        if (waiter != NOWHERE) {
            tally.add(waiter, Tally.STOLEN, stolen);
            stolen = 0;
        }
        enter(Context.of(step));
        int site = step.interrupt() == null ? sites.of(step) : sites.after(step);
        tally.add(site, Tally.CPU, cycles);
        tally.add(site, Tally.STOLEN, stolen);
        busy += cycles;
        if (step.interrupt() == null) {
            countInstruction(step, site, cycles);
        }
        int last = step.accesses() - 1;
        waiter = step.isWrite(last) && (step.addressOf(last) & ~ANTIC_MIRRORS) == WSYNC ? site : NOWHERE;
    }

    private void enter(Context now) {
        if (now != context) {
            context = now;
            tally = tallies.computeIfAbsent(now, key -> new Tally(siteCount));
        }
    }

    private void countInstruction(Executed step, int site, int cycles) {
        if (step.startCycle() >= from) {
            tally.add(site, Tally.RUNS, 1);
            if (step.flow() == Flow.BRANCH && isTaken(step, requireNonNull(step.opcode()))) {
                tally.add(site, Tally.TAKEN, 1);
            }
        }
        if (context == Context.MAIN) {
            busy -= waitLoops.after(step, site, cycles, tally);
        }
    }

    /** An 1802's branch takes the same time either way. */
    private static boolean isTaken(Executed step, Opcode branch) {
        return branch.mode() == Mode.RELATIVE
                ? step.accesses() > UNTAKEN_BRANCH_CYCLES
                : step.machine().pc() != step.address() + branch.size();
    }

    private int cyclesWithin(Executed step) {
        int count = 0;
        for (int access = 0; access < step.accesses(); access++) {
            count += step.cycleOf(access) >= from && step.cycleOf(access) < to ? 1 : 0;
        }
        return count;
    }
}
