package playfield.workspace.debug;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import playfield.assembler.machine.Target;
import playfield.emulator.machine.Machine;
import playfield.workspace.history.Executed;
import playfield.workspace.history.Footprint;
import playfield.workspace.history.Mapping;

/** The breakpoints of a run, and what they have logged. */
public final class Breakpoints {
    /** A message, with the moment that it was logged at. */
    public record Logged(long moment, int address, Mapping mapping, String text) {}

    private static final int LOG_SIZE = 1000;
    private static final int ARRIVAL = 1;
    private static final int ACCESS = 2;

    private final Machine machine;
    private final byte[] marks = new byte[Target.MEMORY_SIZE];
    private final Deque<Logged> log = new ArrayDeque<>();
    private List<BoundBreakpoint> all = List.of();
    private List<BoundBreakpoint> bound = List.of();
    private boolean anyTimed;
    private boolean anyAccess;

    Breakpoints(Machine machine) {
        this.machine = machine;
    }

    /** In the order that they were given. */
    public List<BoundBreakpoint> all() {
        return all;
    }

    /** The addresses of the instructions that have one, of those that a mapping shows. */
    public Set<Integer> addresses(Mapping mapping) {
        return bound.stream()
                .flatMap(one -> one.arrivals.stream()
                        .filter(address -> one.isAt(address, mapping))
                        .boxed())
                .collect(Collectors.toUnmodifiableSet());
    }

    /** The latest messages, the oldest first. */
    public List<Logged> log() {
        return List.copyOf(log);
    }

    /** Replaces them. One that stays as it was keeps its count. */
    void set(Collection<Breakpoint> wanted, SourceMap source) {
        all = wanted.stream()
                .map(breakpoint -> new BoundBreakpoint(breakpoint, source, machine, hitsOf(breakpoint)))
                .toList();
        bound = all.stream().filter(one -> one.problem().isEmpty()).toList();
        anyTimed = bound.stream().anyMatch(BoundBreakpoint::isTimed);
        anyAccess = bound.stream().anyMatch(one -> !one.reads.isEmpty() || !one.writes.isEmpty());
        Arrays.fill(marks, (byte) 0);
        for (BoundBreakpoint one : bound) {
            mark(one.arrivals, ARRIVAL);
            mark(one.reads, ACCESS);
            mark(one.writes, ACCESS);
        }
    }

    private long hitsOf(Breakpoint breakpoint) {
        return all.stream()
                .filter(one -> one.breakpoint().equals(breakpoint))
                .mapToLong(BoundBreakpoint::hits)
                .sum();
    }

    private void mark(BitSet addresses, int mark) {
        addresses.stream().forEach(address -> marks[address] = (byte) (marks[address] | mark));
    }

    boolean hasLine(SourceLine line) {
        var trigger = new Breakpoint.Line(line);
        return bound.stream().anyMatch(one -> one.breakpoint().trigger().equals(trigger));
    }

    /** Counts and logs what a step has met. Gives the note of one that stops the run, or null. */
    @Nullable
    String after(Executed step) {
        if (!mayMeet(step)) {
            return null;
        }
        String stopping = null;
        for (BoundBreakpoint one : bound) {
            String note = one.meeting(step);
            if (note != null && stops(one, step.moment() + 1, step.mappingAfter())) {
                stopping = note;
            }
        }
        return stopping;
    }

    /** The same for the first instruction of a run, at which no step has arrived. */
    boolean stopsAtRest(long moment, Mapping mapping) {
        boolean stopping = false;
        for (BoundBreakpoint one : bound) {
            stopping |= one.isMetAtRest(machine, mapping) && stops(one, moment, mapping);
        }
        return stopping;
    }

    /** Going back, counts play no part and nothing is logged. */
    @Nullable
    String noteGoingBack(Executed step) {
        if (mayMeet(step)) {
            for (BoundBreakpoint one : bound) {
                String note = one.logs() ? null : one.meeting(step);
                if (note != null) {
                    return note;
                }
            }
        }
        return null;
    }

    Predicate<Footprint> mayBeMetIn() {
        return footprint -> bound.stream().anyMatch(one -> !one.logs() && one.mayBeMetIn(footprint));
    }

    private boolean mayMeet(Executed step) {
        if (anyTimed || (marks[step.machine().pc()] & ARRIVAL) != 0) {
            return true;
        }
        for (int access = 0; anyAccess && access < step.accesses(); access++) {
            if ((marks[step.addressOf(access)] & ACCESS) != 0) {
                return true;
            }
        }
        return false;
    }

    private boolean stops(BoundBreakpoint one, long moment, Mapping mapping) {
        boolean acts = one.countHit();
        if (acts && one.logs()) {
            if (log.size() == LOG_SIZE) {
                log.removeFirst();
            }
            log.addLast(new Logged(moment, machine.pc(), mapping, one.logLine(machine)));
        }
        return acts && !one.logs();
    }
}
