package playfield.workspace.debug;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import playfield.assembler.machine.Target;
import playfield.assembler.source.Notation;
import playfield.emulator.machine.Machine;
import playfield.emulator.machine.Video;
import playfield.workspace.expression.Expression;
import playfield.workspace.expression.ExpressionException;
import playfield.workspace.expression.Message;
import playfield.workspace.history.Executed;
import playfield.workspace.history.Footprint;
import playfield.workspace.history.Mapping;

/** A breakpoint with its addresses and expressions worked out for one program. */
public final class BoundBreakpoint {
    final BitSet arrivals = new BitSet();
    final BitSet reads = new BitSet();
    final BitSet writes = new BitSet();

    private final BitSet lineSites = new BitSet();
    private final Breakpoint breakpoint;
    private final SourceMap source;
    private final @Nullable String problem;
    private @Nullable Expression condition;
    private @Nullable Message message;
    private Place place = new Place(0, Optional.empty());
    private long hits;

    BoundBreakpoint(Breakpoint breakpoint, SourceMap source, Machine machine, long hits) {
        this.breakpoint = breakpoint;
        this.source = source;
        this.hits = hits;
        problem = bind(machine);
    }

    public Breakpoint breakpoint() {
        return breakpoint;
    }

    /** Why it can never be met in this program. */
    public Optional<String> problem() {
        return Optional.ofNullable(problem);
    }

    /** How often it has been met with its condition true. */
    public long hits() {
        return hits;
    }

    private @Nullable String bind(Machine machine) {
        try {
            if (!breakpoint.condition().isBlank()) {
                condition = Expression.parse(breakpoint.condition(), source, machine);
            }
            if (!breakpoint.log().isBlank()) {
                message = Message.parse(breakpoint.log(), source, machine);
            }
            return bind(breakpoint.trigger(), machine);
        } catch (ExpressionException e) {
            return e.getMessage();
        }
    }

    private @Nullable String bind(Breakpoint.Trigger trigger, Machine machine) throws ExpressionException {
        if (trigger instanceof Breakpoint.Line on) {
            List<Integer> starts = source.startsOf(on.line());
            starts.forEach(lineSites::set);
            starts.forEach(start -> arrivals.set(source.overlays().addressOf(start)));
            return starts.isEmpty() ? source.whyNoCode(on.line()) : null;
        } else if (trigger instanceof Breakpoint.Address on) {
            arrivals.set(bindPlace(on.address(), machine));
        } else if (trigger instanceof Breakpoint.Access on) {
            int first = bindPlace(on.address(), machine);
            if (on.size() < 1 || on.size() > Target.MEMORY_SIZE - first) {
                return "its size must be from 1 to " + (Target.MEMORY_SIZE - first);
            }
            reads.set(first, first + on.size(), on.reads());
            writes.set(first, first + on.size(), on.writes());
        } else if (trigger instanceof Breakpoint.Beam on) {
            return machine.video().isEmpty()
                    ? "this machine has no beam"
                    : problemOf(on, machine.video().get());
        }
        return null;
    }

    private int bindPlace(String text, Machine machine) throws ExpressionException {
        place = Place.read(source, names -> Expression.address(text, names, machine));
        return place.address();
    }

    /** Whether it is on the instruction that an address means under a mapping. */
    boolean isAt(int address, Mapping mapping) {
        if (!arrivals.get(address)) {
            return false;
        }
        SourceMap shown = source.under(mapping);
        return lineSites.isEmpty() ? place.isShownIn(shown) : lineSites.get(shown.siteOf(address));
    }

    private static @Nullable String problemOf(Breakpoint.Beam on, Video video) {
        if (on.line() < 0 || on.line() >= video.linesPerFrame()) {
            return "scan lines run from 0 to " + (video.linesPerFrame() - 1);
        }
        boolean exists = on.cycle() >= 0 && on.cycle() < video.cyclesPerLine();
        return exists ? null : "a scan line's cycles run from 0 to " + (video.cyclesPerLine() - 1);
    }

    /** Whether it goes by something other than an address, and so must be asked after every step. */
    boolean isTimed() {
        return breakpoint.trigger() instanceof Breakpoint.Beam || breakpoint.trigger() instanceof Breakpoint.Interrupt;
    }

    boolean logs() {
        return message != null;
    }

    boolean mayBeMetIn(Footprint footprint) {
        return isTimed() || footprint.readAny(arrivals) || footprint.readAny(reads) || footprint.wroteAny(writes);
    }

    boolean isMetAtRest(Machine machine, Mapping mapping) {
        return isAt(machine.pc(), mapping) && holds(machine);
    }

    /** How a step met it, in words that may be empty; null if it did not. */
    @Nullable
    String meeting(Executed step) {
        String note = triggering(step);
        return note != null && holds(step.machine()) ? note : null;
    }

    /** Counts a meeting, and says whether enough have gone by for it to act. */
    boolean countHit() {
        return ++hits >= breakpoint.fromHit();
    }

    String logLine(Machine machine) {
        return message == null ? "" : message.on(machine);
    }

    private boolean holds(Machine machine) {
        return condition == null || condition.valueOn(machine) != 0;
    }

    private @Nullable String triggering(Executed step) {
        Breakpoint.Trigger trigger = breakpoint.trigger();
        if (trigger instanceof Breakpoint.Access) {
            return accessBy(step);
        } else if (trigger instanceof Breakpoint.Beam on) {
            return passes(step, on) ? "the beam is past line " + on.line() + ", cycle " + on.cycle() : null;
        } else if (trigger instanceof Breakpoint.Interrupt on) {
            String name = step.interrupt();
            return name != null && (on.name().isBlank() || on.name().equalsIgnoreCase(name)) ? "entered " + name : null;
        }
        return isAt(step.machine().pc(), step.mappingAfter()) && !step.resumed() ? "" : null;
    }

    private @Nullable String accessBy(Executed step) {
        for (int access = step.accesses() - 1; access >= 0; access--) {
            boolean write = step.isWrite(access);
            int address = step.addressOf(access);
            if ((write ? writes : reads).get(address) && step.roleOf(access).isMeant() && isThere(step)) {
                SourceMap shown = source.under(step.mapping());
                return shown.placeOf(step.address())
                        + (write ? " wrote " : " read ")
                        + Notation.hex(step.valueOf(access), 2)
                        + (write ? " to " : " from ")
                        + shown.nameOf(address, write);
            }
        }
        return null;
    }

    /** What a Transition loads over a variable of the Phase that it leaves is no use of that variable. */
    private boolean isThere(Executed step) {
        boolean mayLeave = place.section()
                .filter(section -> section.phases().size()
                        < source.program().orElseThrow().phases().all().size())
                .isPresent();
        return place.isShownIn(source.under(step.mapping()))
                && !(mayLeave && new Transitions(source).isUnderWay(step.address(), step.mapping(), step.calls()));
    }

    private static boolean passes(Executed step, Breakpoint.Beam on) {
        Video video = step.machine().video().orElseThrow();
        Video.Beam beam = video.beam();
        int since = (beam.line() - on.line()) * video.cyclesPerLine() + beam.cycle() - on.cycle();
        return Math.floorMod(since, video.linesPerFrame() * video.cyclesPerLine())
                < step.endCycle() - step.startCycle();
    }
}
