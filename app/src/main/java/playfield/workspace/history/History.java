package playfield.workspace.history;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import playfield.assembler.cpu.Cpu;
import playfield.emulator.input.Input;
import playfield.emulator.input.InputRecording;
import playfield.emulator.machine.Machine;
import playfield.emulator.machine.Sound;
import playfield.emulator.machine.Stop;
import playfield.emulator.state.PackedSnapshot;
import playfield.emulator.state.Snapshot;
import playfield.emulator.state.State;

/**
 * Steps a machine and can take it back to any moment since. From a moment in the past it goes on as it did before, with
 * the same input, until something new is done to it; that replaces the future.
 */
public final class History {
    /** About 20 frames, which bounds how much a step back must run again. */
    private static final long CYCLES_PER_KEYFRAME = 700_000;

    private static final long BUDGET = 200L << 20;

    private final Cpu cpu;
    private final OptionalInt phaseAddress;
    private final Supplier<Machine> spareMachine;
    private final List<Change> log = new ArrayList<>();
    private final List<Probe> probes = new ArrayList<>();
    private final Keyframes keyframes;
    private final PackedSnapshot.Packer machinePacker = new PackedSnapshot.Packer();
    private final PackedSnapshot.Packer probePacker = new PackedSnapshot.Packer();
    private final Playhead head;
    private @Nullable Past past;
    private Keyframes.Stretch open;
    private long origin;
    private long lastMoment;
    private long lastCycle;

    /**
     * @param phaseAddress where the program keeps the running Phase's number
     * @param spareMachine gives another machine of the same configuration, on which the past is looked at
     */
    public History(Machine machine, Cpu cpu, OptionalInt phaseAddress, Supplier<Machine> spareMachine) {
        this(machine, cpu, phaseAddress, spareMachine, BUDGET);
    }

    History(Machine machine, Cpu cpu, OptionalInt phaseAddress, Supplier<Machine> spareMachine, long budget) {
        this.cpu = cpu;
        this.phaseAddress = phaseAddress;
        this.spareMachine = spareMachine;
        keyframes = new Keyframes(budget);
        head = new Playhead(machine, cpu, phaseAddress, log);
        origin = machine.cycles();
        lastCycle = origin;
        open = addKeyframe();
    }

    /** Tells a probe of every step from now on. Its state has no past, so history starts anew. */
    public void attach(Probe probe) {
        probes.add(probe);
        head.setProbes(probes);
        forgetFuture();
        keyframes.clear();
        open = addKeyframe();
    }

    /** The attached probe of a class. */
    public <P extends Probe> Optional<P> probe(Class<P> kind) {
        return probes.stream().filter(kind::isInstance).map(kind::cast).findFirst();
    }

    /** Starts anew, with no input, from a state that the machine has been given. */
    public void restart() {
        log.clear();
        keyframes.clear();
        head.standAt(0, 0, null);
        probes.forEach(Probe::restarted);
        lastMoment = 0;
        origin = head.machine.cycles();
        lastCycle = origin;
        open = addKeyframe();
    }

    public long moment() {
        return head.moment();
    }

    /** The oldest moment that is remembered. */
    public long firstMoment() {
        return keyframes.get(0).start.moment();
    }

    public long firstCycle() {
        return keyframes.get(0).start.cycle();
    }

    /** The furthest moment that has been reached. */
    public long lastMoment() {
        return lastMoment;
    }

    public long lastCycle() {
        return lastCycle;
    }

    /** The machine cycle at which the run began. */
    public long origin() {
        return origin;
    }

    /** The memory that the keyframes take. */
    public long bytes() {
        return keyframes.bytes();
    }

    /** What the addresses mean now. */
    public Mapping mapping() {
        return head.switches.read();
    }

    public CallStack calls() {
        return head.calls;
    }

    /** What {@link #step} has just done. */
    public Executed lastStep() {
        return head.last;
    }

    public Stop step() {
        boolean isNew = head.moment() == lastMoment;
        Stop stop = head.step(isNew);
        if (isNew) {
            lastMoment = head.moment();
            lastCycle = head.last.endCycle;
            open.footprint.add(head.last);
            if (lastCycle - open.start.cycle() >= CYCLES_PER_KEYFRAME) {
                open = addKeyframe();
            }
        }
        return stop;
    }

    /** Goes to a moment, or to the nearest that is remembered. */
    public void goTo(long moment) {
        long wanted = Math.max(firstMoment(), Math.min(moment, lastMoment));
        Keyframe keyframe = keyframes.get(keyframes.indexAt(Keyframe::moment, wanted)).start;
        if (wanted < head.moment() || keyframe.moment() > head.moment()) {
            // The probes come first, since the head tells them of the edits that were made at that moment.
            keyframe.probes().unpack().restoreTo(this::exchangeProbes);
            head.restore(keyframe);
        }
        while (head.moment() < wanted) {
            head.step(false);
        }
        // Nobody listens to the way there.
        head.machine.sound().ifPresent(Sound::takeSamples);
    }

    /** Applies an input now. In the past, whatever was held down then is let go, since its release is forgotten. */
    public void apply(Input input) {
        change(machine -> machine.controls().ifPresent(controls -> controls.apply(input)), input);
    }

    /** Changes memory or registers now. The edit is made again whenever this moment is, so it must not vary. */
    public void edit(Consumer<Machine> edit) {
        change(edit, null);
    }

    /** The last edit of a kind that has been made by the present moment. */
    public <E extends Consumer<Machine>> Optional<E> lastEdit(Class<E> kind) {
        for (int index = head.changes() - 1; index >= 0; index--) {
            Consumer<Machine> action = log.get(index).action();
            if (kind.isInstance(action)) {
                return Optional.of(kind.cast(action));
            }
        }
        return Optional.empty();
    }

    private void change(Consumer<Machine> action, @Nullable Input input) {
        if (head.moment() < lastMoment) {
            forgetFuture();
            HeldInputs.releases(log.stream().map(Change::input)).forEach(this::apply);
        }
        log.add(new Change(head.moment(), head.machine.cycles(), action, input));
        head.makeDueChanges();
    }

    private void forgetFuture() {
        log.subList(head.changes(), log.size()).clear();
        keyframes.cutAfter(head.moment());
        open = keyframes.last();
        lastMoment = head.moment();
        lastCycle = head.machine.cycles();
    }

    /** The input from the run's beginning to the present moment. */
    public InputRecording recording() {
        List<InputRecording.Entry> entries = new ArrayList<>();
        for (Change change : log.subList(0, head.changes())) {
            Input input = change.input();
            if (input != null) {
                entries.add(new InputRecording.Entry(InputRecording.Unit.CYCLE, change.cycle() - origin, input));
            }
        }
        return new InputRecording(entries);
    }

    /** Looks at what has happened without moving the machine. */
    public Past past() {
        if (past == null) {
            past = new Past(
                    keyframes, head, new Playhead(spareMachine.get(), cpu, phaseAddress, log), this::lastMoment);
        }
        return past;
    }

    private Keyframes.Stretch addKeyframe() {
        keyframes.add(new Keyframe(
                head.moment(),
                head.machine.cycles(),
                head.changes(),
                head.calls.top(),
                machinePacker.pack(head.machine.snapshot()),
                probePacker.pack(Snapshot.of(this::exchangeProbes))));
        return keyframes.last();
    }

    private void exchangeProbes(State state) {
        probes.forEach(probe -> probe.exchange(state));
    }
}
