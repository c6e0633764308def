package playfield.workspace.history;

import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import playfield.assembler.cpu.Cpu;
import playfield.assembler.cpu.Opcode;
import playfield.emulator.machine.Fetch;
import playfield.emulator.machine.Machine;
import playfield.emulator.machine.Observer;
import playfield.emulator.machine.Stop;

/** A machine that goes along a log of changes, a step at a time, and tells its probes of each. */
final class Playhead implements Observer {
    private static final int OPCODES = 256;

    final Machine machine;
    final CallStack calls;
    final Executed last;
    final Mapping.Reader switches;
    private final List<Change> log;
    private Probe[] probes = {};
    private long moment;
    private int changes;
    private long nextChange = Long.MAX_VALUE;

    Playhead(Machine machine, Cpu cpu, OptionalInt phaseAddress, List<Change> log) {
        this.machine = machine;
        this.log = log;
        @Nullable Opcode[] opcodes = new Opcode[OPCODES];
        for (int code = 0; code < OPCODES; code++) {
            opcodes[code] = cpu.decode(code);
        }
        calls = new CallStack(machine);
        switches = new Mapping.Reader(machine, phaseAddress);
        last = new Executed(machine, calls, switches, opcodes);
        machine.setObserver(this);
    }

    long moment() {
        return moment;
    }

    /** How many of the log's changes have been made. */
    int changes() {
        return changes;
    }

    void setProbes(List<Probe> attached) {
        probes = attached.toArray(Probe[]::new);
    }

    void restore(Keyframe keyframe) {
        machine.restore(keyframe.machine().unpack());
        standAt(keyframe.moment(), keyframe.changes(), keyframe.calls());
    }

    /** Takes the machine's state, whatever it is, as that of a moment. */
    void standAt(long at, int made, CallStack.@Nullable Frame open) {
        moment = at;
        changes = made;
        calls.restore(open);
        makeDueChanges();
    }

    void makeDueChanges() {
        while (changes < log.size() && log.get(changes).moment() <= moment) {
            log.get(changes++).action().accept(machine);
        }
        nextChange = changes < log.size() ? log.get(changes).moment() : Long.MAX_VALUE;
    }

    Stop step(boolean isNew) {
        Executed step = last;
        step.accesses = 0;
        step.interrupt = null;
        step.resumed = false;
        step.ended = null;
        step.isNew = isNew;
        step.moment = moment;
        step.address = machine.pc();
        step.mapping = switches.read();
        step.depthBefore = machine.stackDepth();
        step.startCycle = machine.cycles();
        Stop stop = machine.step();
        step.endCycle = machine.cycles();
        if (stop == Stop.JAMMED && step.accesses == 0) {
            return stop;
        }
        moment++;
        int depth = machine.stackDepth();
        step.depthAfter = depth;
        if (depth != step.depthBefore) {
            calls.follow(step, depth);
        }
        for (Probe probe : probes) {
            probe.stepped(step);
        }
        if (moment >= nextChange) {
            makeDueChanges();
        }
        return stop;
    }

    @Override
    public void interrupt(long cycle, String name) {
        last.interrupt = name;
    }

    @Override
    public void read(long cycle, int address, int value) {
        note(cycle, address, value, false);
    }

    @Override
    public void write(long cycle, int address, int value) {
        note(cycle, address, value, true);
    }

    private void note(long cycle, int address, int value, boolean write) {
        Executed step = last;
        int access = step.accesses++;
        step.cycles[access] = cycle;
        step.addresses[access] = address;
        step.values[access] = value;
        step.writes[access] = write;
    }

    @Override
    public void poked(int address) {
        for (Probe probe : probes) {
            probe.poked(address);
        }
    }

    @Override
    public void fetch(long cycle, Fetch kind, int address) {
        for (Probe probe : probes) {
            probe.fetched(cycle, kind, address);
        }
    }
}
