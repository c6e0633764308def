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
import playfield.workspace.history.Executed;
import playfield.workspace.history.Probe;

/** Every check, on one machine. They begin when the program first has control, and a binary or a CPU that no Atari has gets none. */
public final class Checks implements Probe {
    private final Supplier<SourceMap> sources;
    private final Violations violations;
    private final Memory memory = new Memory();
    private final StackChecks stack;
    private SourceMap source;
    private @Nullable Tables tables;
    private boolean started;

    private record Tables(Build build, int entry, Territory territory, FlowChecks flow, MemoryChecks reads) {}

    /**
     * Checks a machine that has just booted.
     *
     * @param sources gives the source of what is in memory, which is another object once an edit is patched in
     * @param listener hears of each finding during the step that shows it
     */
    public Checks(Machine machine, Supplier<SourceMap> sources, Consumer<Violation> listener) {
        this.sources = sources;
        violations = new Violations(listener);
        stack = new StackChecks(violations);
        source = sources.get();
        tables = tablesOf(source);
        if (tables != null) {
            startIfLoaded(tables, machine, machine.pc());
        }
    }

    /** Checks that halt a debugger at the findings of the kinds that are wanted at the time. */
    public static Checks halting(Debugger debugger, Predicate<Check> wanted) {
        return new Checks(debugger.machine(), debugger::source, violation -> {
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
            program.reads.check(step);
            program.flow.check(step);
            stack.check(step, program.territory);
        } else if (step.machine().pc() == program.entry) {
            // A disk or a cartridge has booted, and what the OS cleared on the way does not count as written.
            startIfLoaded(program, step.machine(), program.entry);
        }
    }

    private void startIfLoaded(Tables program, Machine machine, int address) {
        Emitted first = program.territory.statementAt(address);
        if (first != null && Territory.isLoaded(first, machine)) {
            started = true;
            memory.load(program.build);
        }
    }

    private @Nullable Tables tablesOf(SourceMap map) {
        return map.program()
                .filter(build -> Cpus.all().contains(build.target().cpu()))
                .map(build -> {
                    var territory = new Territory(build);
                    return new Tables(
                            build,
                            build.entry().orElse(-1),
                            territory,
                            new FlowChecks(build, map, territory, violations),
                            new MemoryChecks(build, map, territory, memory, violations));
                })
                .orElse(null);
    }

    @Override
    public void poked(int address) {
        memory.write(address, Memory.NOBODY);
    }

    @Override
    public void restarted() {
        started = true;
        memory.trustAll();
        stack.forget();
        violations.forgetFrom(0);
    }

    @Override
    public void exchange(State state) {
        started = state.value("started", started);
        state.part("memory", memory);
        state.part("stack", stack);
    }
}
