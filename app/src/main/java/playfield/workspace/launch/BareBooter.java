package playfield.workspace.launch;

import playfield.assembler.result.Segment;
import playfield.emulator.bare.BareMachine;
import playfield.emulator.machine.Machine;

/** Stores a program in a bare machine, and calls it. */
record BareBooter(Launch launch) implements Booter {
    @Override
    public BareMachine blank() {
        return new BareMachine(launch.cpuModel());
    }

    @Override
    public Machine boot() throws LaunchException {
        MemoryImage image = MemoryImage.of(launch);
        BareMachine machine = blank();
        image.segments().forEach(segment -> store(machine, segment));
        launch.pokes().forEach(poke -> store(machine, poke));
        machine.call(image.start());
        return machine;
    }

    private static void store(Machine machine, Segment segment) {
        for (int offset = 0; offset < segment.bytes().size(); offset++) {
            machine.poke(segment.address() + offset, segment.bytes().get(offset));
        }
    }
}
