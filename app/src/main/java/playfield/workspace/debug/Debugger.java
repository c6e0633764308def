package playfield.workspace.debug;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import playfield.assembler.cpu.Cpu;
import playfield.emulator.machine.Machine;
import playfield.emulator.machine.Stop;
import playfield.emulator.machine.Video;
import playfield.workspace.history.Executed;
import playfield.workspace.history.History;

/**
 * Moves a machine by source lines, forward and back. It starts no thread and reads no clock: its owner calls {@link
 * #begin}, then {@link #advance} a frame at a time until that gives a {@link Halt}. Input and edits go through {@link
 * #history}, never straight to the machine.
 */
public final class Debugger {
    /** Where a step began, so that a step back can undo it. */
    private record Foothold(long moment, @Nullable Position position) {}

    private final Machine machine;
    private final Cpu cpu;
    private final History history;
    private final Breakpoints breakpoints;
    private final Deque<Foothold> trail = new ArrayDeque<>();
    private SourceMap source;
    private @Nullable Position position;
    private List<BusCycle> passed = List.of();
    private @Nullable String alarm;
    private long excusedMoment = -1;
    private boolean hasMoved;
    private long haltedAt;

    // What was begun: one of these three, or none for a run.
    private @Nullable Predicate<Executed> goal;
    private @Nullable Retreat retreat;
    private @Nullable Halt immediate;
    private long startCycles;
    private long startCpuCycles;

    /** @param spareMachine gives another machine of the same configuration */
    public Debugger(Machine machine, Cpu cpu, SourceMap source, Supplier<Machine> spareMachine) {
        this.machine = machine;
        this.cpu = cpu;
        this.source = source;
        history = new History(machine, cpu, source.phaseAddress(), spareMachine);
        breakpoints = new Breakpoints(machine);
    }

    /** The machine, for looking at. */
    public Machine machine() {
        return machine;
    }

    public Cpu cpu() {
        return cpu;
    }

    public History history() {
        return history;
    }

    /** The source under the Phase and the Banks of the present moment. */
    public SourceMap source() {
        return source.under(history.mapping());
    }

    /** The source under no mapping. It is the same object until an edit is patched in. */
    public SourceMap version() {
        return source;
    }

    /** Goes on with another build's source, once the program in memory is that build's. */
    public void setSource(SourceMap changed) {
        source = changed;
        Position before = position;
        position = before == null ? null : before.in(source()).orElse(null);
        trail.clear();
        setBreakpoints(
                breakpoints.all().stream().map(BoundBreakpoint::breakpoint).toList());
    }

    /** A halt as it stands after an edit, which may have changed the source or the program counter. */
    public Halt restate(Halt halt) {
        if (halt.address() != machine.pc()) {
            prepare();
            return pause();
        }
        return new Halt(halt.reason(), halt.address(), here(), halt.cost(), halt.note(), halt.passed());
    }

    public Breakpoints breakpoints() {
        return breakpoints;
    }

    public void setBreakpoints(Collection<Breakpoint> wanted) {
        breakpoints.set(wanted, source);
    }

    /** For a probe: halts just before the step that it is being told of. Going on from there takes it. */
    public void raiseAlarm(String note) {
        alarm = note;
    }

    public void begin(Motion motion) {
        List<BusCycle> alreadyPassed = haltedAt == history.moment() ? passed : List.of();
        prepare();
        switch (motion) {
            case RUN -> trail.clear();
            case STEP_INTO, STEP_OVER, STEP_OUT -> beginStep(motion);
            case STEP_INSTRUCTION -> aimAt(step -> true);
            case STEP_CYCLE -> beginCycle(alreadyPassed.size() + 1);
            case STEP_SCAN_LINE -> aimAtNextScanLine();
            case STEP_FRAME -> aimAtNextFrame();
            case STEP_BACK -> beginStepBack();
            case STEP_BACK_INSTRUCTION -> goBackTo(new Foothold(history.moment() - 1, null));
            case RUN_BACK -> retreat = new Retreat(history, breakpoints);
        }
    }

    /** Begins a run that ends at a line, if no breakpoint comes first. */
    public void beginRunTo(SourceLine line) {
        var starts = new BitSet();
        source.startsOf(line).forEach(starts::set);
        var sites = new Sites(source);
        beginRunTo(address -> starts.get(sites.of(address, history.mapping())));
        if (starts.isEmpty()) {
            immediate = halt(Halt.Reason.PAUSED, source.whyNoCode(line));
        }
    }

    /** Begins a run that ends on coming to an address that passes a test. */
    public void beginRunTo(IntPredicate address) {
        prepare();
        aimAt(step -> address.test(machine.pc()) && !step.resumed());
    }

    /** Begins a run that ends before the first instruction that starts at or after a machine cycle. */
    public void beginRunToCycle(long cycle) {
        prepare();
        aimAt(step -> step.endCycle() >= cycle);
    }

    private void prepare() {
        startCycles = machine.cycles();
        startCpuCycles = machine.cpuCycles();
        if (haltedAt != history.moment() || (position != null && position.address() != machine.pc())) {
            position = null;
            trail.clear();
        }
        passed = List.of();
        alarm = null;
        goal = null;
        retreat = null;
        immediate = null;
    }

    private void aimAt(Predicate<Executed> end) {
        trail.push(new Foothold(history.moment(), position));
        goal = end;
    }

    private void aimAtNextScanLine() {
        Optional<Video> video = machine.video();
        long end = startCycles
                + video.map(on -> on.cyclesPerLine() - on.beam().cycle()).orElse(1);
        aimAt(step -> step.endCycle() >= end);
    }

    private void aimAtNextFrame() {
        long frame = machine.frames();
        boolean hasFrames = machine.video().isPresent();
        aimAt(step -> machine.frames() != frame || !hasFrames);
    }

    private void beginStep(Motion motion) {
        Position from = position;
        if (motion == Motion.STEP_INTO && from != null && from.canDescend()) {
            trail.push(new Foothold(history.moment(), from));
            immediate = haltAt(Halt.Reason.STEPPED, Optional.of(from.at(from.level() + 1)), "");
            return;
        }
        Position extent = from;
        if (from != null && motion == Motion.STEP_OUT) {
            extent = from.level() == 0 ? null : from.at(from.level() - 1);
        }
        aimAt(new Step(source, motion, extent, machine.stackDepth()));
    }

    private void beginCycle(int count) {
        List<BusCycle> cycles = new ArrayList<>();
        history.past().foresee(step -> cycles.addAll(BusCycle.of(step)), step -> false);
        if (count >= cycles.size()) {
            aimAt(step -> true);
        } else {
            passed = cycles.subList(0, count);
            immediate = haltAt(Halt.Reason.STEPPED, here(), "");
        }
    }

    private void beginStepBack() {
        if (trail.isEmpty()) {
            retreat = new Retreat(history, source);
        } else {
            goBackTo(trail.pop());
        }
    }

    private void goBackTo(Foothold foothold) {
        history.goTo(foothold.moment);
        trail.removeIf(later -> later.moment > foothold.moment);
        position = foothold.position;
        boolean reached = history.moment() == foothold.moment;
        immediate = reached ? haltAt(Halt.Reason.STEPPED, here(), "") : halt(Halt.Reason.START_OF_HISTORY, "");
    }

    /** Whether the machine stands where it last halted. */
    public boolean isHalted() {
        return haltedAt == history.moment();
    }

    /** Whether what was begun is a search of the past, during which the machine stands still. */
    public boolean isSearching() {
        return retreat != null;
    }

    /** Goes on with what was begun, to the end of the frame or to a cycle, whichever is sooner. */
    public Optional<Halt> advance(long untilCycle) {
        if (immediate != null) {
            return Optional.of(immediate);
        }
        if (retreat != null) {
            return retreat.advance() ? Optional.of(arriveFrom(retreat)) : Optional.empty();
        }
        if (!hasMoved) {
            hasMoved = true;
            if (goal == null && breakpoints.stopsAtRest(history.moment(), history.mapping())) {
                return Optional.of(halt(Halt.Reason.BREAKPOINT, ""));
            }
        }
        Halt halt = null;
        long frame = machine.frames();
        while (halt == null && machine.cycles() < untilCycle && machine.frames() == frame) {
            halt = stepOnce();
        }
        return Optional.ofNullable(halt);
    }

    private Halt arriveFrom(Retreat finished) {
        position = null;
        trail.clear();
        return halt(finished.reason(), finished.note());
    }

    private @Nullable Halt stepOnce() {
        Stop stop = history.step();
        if (stop == Stop.JAMMED || stop == Stop.PROGRAM_RETURNED) {
            return halt(stop == Stop.JAMMED ? Halt.Reason.JAMMED : Halt.Reason.RETURNED, "");
        }
        Executed step = history.lastStep();
        if (alarm != null && step.moment() != excusedMoment) {
            return haltBefore(step, alarm);
        }
        alarm = null;
        excusedMoment = -1;
        String met = breakpoints.after(step);
        if (goal != null && goal.test(step) && (met == null || met.isEmpty())) {
            return halt(Halt.Reason.STEPPED, "");
        }
        return met == null ? null : halt(Halt.Reason.BREAKPOINT, met);
    }

    private Halt haltBefore(Executed step, String note) {
        excusedMoment = step.moment();
        history.goTo(excusedMoment);
        return halt(Halt.Reason.ALARM, note);
    }

    /** Ends what was begun, wherever the machine is. */
    public Halt pause() {
        return halt(Halt.Reason.PAUSED, "");
    }

    private Halt halt(Halt.Reason reason, String note) {
        if (reason == Halt.Reason.STEPPED && position != null) {
            return haltAt(reason, position.next(source(), machine.pc()), note);
        }
        Optional<Position> outermost = Position.outermost(source(), machine.pc());
        return haltAt(reason, reason == Halt.Reason.BREAKPOINT ? outermost.map(this::opened) : outermost, note);
    }

    private Optional<Position> here() {
        return position != null ? Optional.of(position) : Position.outermost(source(), machine.pc());
    }

    private Halt haltAt(Halt.Reason reason, Optional<Position> at, String note) {
        position = at.orElse(null);
        haltedAt = history.moment();
        retreat = null;
        return new Halt(reason, machine.pc(), at, cost(), note, passed);
    }

    private Halt.Cost cost() {
        if (machine.cycles() < startCycles) {
            return Halt.Cost.NONE;
        }
        long cpuCycles = machine.cpuCycles() - startCpuCycles;
        long inInterrupts = goal instanceof Step step ? step.interruptCycles() : 0;
        return new Halt.Cost(cpuCycles - inInterrupts, inInterrupts, machine.cycles() - startCycles - cpuCycles);
    }

    /** Opens macro uses as far as the line that has the breakpoint. */
    private Position opened(Position outermost) {
        for (Position inner = outermost; ; inner = inner.at(inner.level() + 1)) {
            if (breakpoints.hasLine(SourceLine.of(inner.span()))) {
                return inner;
            }
            if (!inner.canDescend()) {
                return outermost;
            }
        }
    }
}
