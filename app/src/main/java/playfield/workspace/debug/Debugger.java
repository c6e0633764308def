package playfield.workspace.debug;

import java.util.BitSet;
import java.util.Collection;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import playfield.assembler.cpu.Cpu;
import playfield.emulator.machine.Machine;
import playfield.emulator.machine.Stop;

/**
 * Moves a machine by source lines. It starts no thread and reads no clock: its owner calls {@link #begin}, then {@link
 * #advance} a frame at a time until that gives a {@link Halt}.
 */
public final class Debugger {
    private final Machine machine;
    private final Cpu cpu;
    private final SourceMap source;
    private final BitSet breakAddresses = new BitSet();
    private Set<SourceLine> breakLines = Set.of();
    private @Nullable Position position;
    private @Nullable Step step;
    private boolean steppedInPlace;
    private long startCycles;
    private long startCpuCycles;

    public Debugger(Machine machine, Cpu cpu, SourceMap source) {
        this.machine = machine;
        this.cpu = cpu;
        this.source = source;
    }

    public Machine machine() {
        return machine;
    }

    public SourceMap source() {
        return source;
    }

    /** Replaces the breakpoints. A line of a macro's body stops in every expansion. */
    public void setBreakpoints(Collection<SourceLine> lines) {
        breakLines = Set.copyOf(lines);
        breakAddresses.clear();
        breakLines.forEach(line -> source.startsOf(line).forEach(start -> breakAddresses.set(start.address())));
        machine.clearBreakpoints();
        breakAddresses.stream().forEach(address -> machine.setBreakpoint(address, true));
    }

    public void begin(Motion motion) {
        startCycles = machine.cycles();
        startCpuCycles = machine.cpuCycles();
        if (position != null && position.address() != machine.pc()) {
            position = null;
        }
        step = null;
        steppedInPlace = false;
        if (motion == Motion.STEP_INTO && position != null && position.canDescend()) {
            position = position.at(position.level() + 1);
            steppedInPlace = true;
        } else if (motion != Motion.RUN) {
            step = new Step(machine, cpu, source, motion, extentOf(motion));
        }
    }

    private @Nullable Position extentOf(Motion motion) {
        if (position == null || motion != Motion.STEP_OUT) {
            return position;
        }
        return position.level() == 0 ? null : position.at(position.level() - 1);
    }

    /** Goes on with what was begun, to the end of the frame or to a cycle, whichever is sooner. */
    public Optional<Halt> advance(long untilCycle) {
        if (steppedInPlace) {
            return Optional.of(halt(Halt.Reason.STEPPED));
        }
        if (step == null) {
            return haltFor(machine.runFrameUntil(untilCycle));
        }
        long frame = machine.frames();
        while (machine.cycles() < untilCycle && machine.frames() == frame) {
            Optional<Halt> halt = haltFor(step.advance());
            if (halt.isPresent()) {
                return halt;
            }
            if (step.isDone()) {
                return Optional.of(halt(Halt.Reason.STEPPED));
            }
            if (step.hasMoved() && breakAddresses.get(machine.pc())) {
                return Optional.of(halt(Halt.Reason.BREAKPOINT));
            }
        }
        return Optional.empty();
    }

    /** Ends what was begun, wherever the machine is. */
    public Halt pause() {
        return halt(Halt.Reason.PAUSED);
    }

    private Optional<Halt> haltFor(Stop stop) {
        return switch (stop) {
            case BREAKPOINT -> Optional.of(halt(Halt.Reason.BREAKPOINT));
            case JAMMED -> Optional.of(halt(Halt.Reason.JAMMED));
            case PROGRAM_RETURNED -> Optional.of(halt(Halt.Reason.RETURNED));
            default -> Optional.empty();
        };
    }

    private Halt halt(Halt.Reason reason) {
        Optional<Position> here = positionAfter(reason);
        position = here.orElse(null);
        long cpuCycles = machine.cpuCycles() - startCpuCycles;
        long interruptCycles = step == null ? 0 : step.interruptCycles();
        long stolen = machine.cycles() - startCycles - cpuCycles;
        return new Halt(
                reason, machine.pc(), here, new Halt.Cost(cpuCycles - interruptCycles, interruptCycles, stolen));
    }

    private Optional<Position> positionAfter(Halt.Reason reason) {
        if (steppedInPlace) {
            return Optional.ofNullable(position);
        }
        if (reason == Halt.Reason.STEPPED && position != null) {
            return position.next(source, machine.pc());
        }
        Optional<Position> outermost = Position.outermost(source, machine.pc());
        return reason == Halt.Reason.BREAKPOINT ? outermost.map(this::openedToBreakpoint) : outermost;
    }

    private Position openedToBreakpoint(Position outermost) {
        for (Position inner = outermost; ; inner = inner.at(inner.level() + 1)) {
            if (breakLines.contains(SourceLine.of(inner.span()))) {
                return inner;
            }
            if (!inner.canDescend()) {
                return outermost;
            }
        }
    }
}
