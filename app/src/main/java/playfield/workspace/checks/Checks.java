package playfield.workspace.checks;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import playfield.assembler.cpu.Cpus;
import playfield.assembler.result.Build;
import playfield.assembler.result.Emitted;
import playfield.emulator.machine.Machine;
import playfield.emulator.state.State;
import playfield.workspace.debug.Debugger;
import playfield.workspace.debug.SourceMap;
import playfield.workspace.debug.Transitions;
import playfield.workspace.history.Executed;
import playfield.workspace.history.Mapping;
import playfield.workspace.history.Probe;
import playfield.workspace.imported.ImportedBuild;

/** Every check, on one machine. They begin when the program first has control, and a binary or a CPU that no Atari has gets none. */
public final class Checks implements Probe {
    /** After a saved state is loaded, until the next Transition ends. */
    private static final int UNKNOWN_PHASE = -1;

    private final Supplier<SourceMap> sources;
    private final Machine machine;
    private final Violations violations;
    private final Memory memory = new Memory();
    private final StackChecks stack;
    private SourceMap source;
    private @Nullable Tables tables;
    private boolean started;
    private int phase;

    private record Tables(
            Build build,
            int entry,
            Transitions transitions,
            Territory territory,
            FlowChecks flow,
            MemoryChecks reads) {}

    /**
     * Checks a machine that has just booted.
     *
     * @param sources gives the source of what is in memory, which is another object once an edit is patched in
     * @param listener hears of each finding during the step that shows it
     */
    public Checks(Machine machine, Supplier<SourceMap> sources, Consumer<Violation> listener) {
        this.machine = machine;
        this.sources = sources;
        violations = new Violations(listener);
        stack = new StackChecks(violations);
        source = sources.get();
        tables = tablesOf(source);
        if (tables != null) {
            startIfLoaded(tables, machine.pc());
        }
    }

    /** Checks that halt a debugger at the findings of the kinds that are wanted at the time. */
    public static Checks halting(Debugger debugger, Predicate<Check> wanted) {
        return new Checks(debugger.machine(), debugger::version, violation -> {
            if (wanted.test(violation.check())) {
                debugger.raiseAlarm(violation.check().title());
            }
        });
    }

    /** All that has been found, the earliest first. */
    public List<Violation> found() {
        return violations.all();
    }

    /** What the step from a moment was found to do wrong, of the kinds that are wanted. */
    public Optional<Violation> at(long moment, Predicate<Check> wanted) {
        return found().stream()
                .filter(violation -> violation.moment() == moment && wanted.test(violation.check()))
                .findFirst();
    }

    @Override
    public void stepped(Executed step) {
        if (!sources.get().equals(source)) {
            source = sources.get();
            tables = tablesOf(source);
        }
        Tables program = tables;
        if (program == null) {
            return;
        }
        if (step.isNew()) {
            violations.forgetFrom(step.moment());
        }
        if (started) {
            int site = program.territory.sites().of(step);
            program.reads.check(step, site);
            program.flow.check(step, site);
            stack.check(step, site, program.territory);
            if (program.transitions.arrives(step)) {
                enterPhase(program, step.mapping());
            }
        } else if (step.machine().pc() == program.entry) {
            // A disk or a cartridge has booted, and what the OS cleared on the way does not count as written.
            startIfLoaded(program, program.entry);
        }
    }

    private void enterPhase(Tables program, Mapping mapping) {
        int next = source.overlays().phaseOf(mapping);
        if (phase != UNKNOWN_PHASE) {
            memory.changePhase(program.build, source.overlays(), phase, next);
        }
        phase = next;
    }

    private void startIfLoaded(Tables program, int address) {
        Emitted first = program.territory.statementAt(source.in(machine).siteOf(address));
        if (first != null && !Transitions.isRunTime(first.section()) && Territory.isLoaded(first, machine)) {
            started = true;
            phase = program.build.phases().first();
            memory.load(program.build, source.overlays());
        }
    }

    private @Nullable Tables tablesOf(SourceMap map) {
        return map.program()
                .filter(build -> !(build instanceof ImportedBuild))
                .filter(build -> Cpus.all().contains(build.target().cpu()))
                .map(build -> {
                    var territory = new Territory(build, map);
                    return new Tables(
                            build,
                            build.entry().orElse(-1),
                            new Transitions(map),
                            territory,
                            new FlowChecks(build, map, territory, violations),
                            new MemoryChecks(build, map, territory, memory, violations));
                })
                .orElse(null);
    }

    @Override
    public void poked(int address) {
        memory.write(address, source.in(machine).mapping(), Memory.NOBODY);
    }

    @Override
    public void restarted() {
        started = true;
        phase = UNKNOWN_PHASE;
        memory.trustAll();
        stack.forget();
        violations.forgetFrom(0);
    }

    @Override
    public void exchange(State state) {
        started = state.value("started", started);
        phase = state.value("phase", phase);
        state.part("memory", memory);
        state.part("stack", stack);
    }
}
