package playfield.workspace.history;

import java.util.List;
import java.util.OptionalInt;
import playfield.assembler.cpu.Cpu;
import playfield.emulator.machine.Machine;
import playfield.emulator.machine.Observer;
import playfield.emulator.machine.Stop;

/** Tells a probe of a machine's steps where no history is kept. */
public final class Follower {
    private final Playhead head;

    public Follower(Machine machine, Cpu cpu, OptionalInt phaseAddress, Probe probe) {
        head = new Playhead(machine, cpu, phaseAddress, List.of());
        head.setProbes(List.of(probe));
    }

    /** What it has made the machine's observer. Another that takes its place must pass everything on to this. */
    public Observer observer() {
        return head;
    }

    public Stop step() {
        return head.step(true);
    }
}
