package playfield.workspace.launch;

import playfield.assembler.result.Segment;
import playfield.emulator.bare.BareMachine;
import playfield.emulator.elf.Elf;
import playfield.emulator.kimklone.KimKlone;
import playfield.emulator.machine.Machine;

/** Stores a program in a machine that has no OS, and starts it. */
record BareBooter(Launch launch) implements Booter {
    @Override
    public Machine blank() {
        return switch (launch.machine()) {
            case KIMKLONE -> new KimKlone();
            case ELF -> new Elf();
            default -> new BareMachine(launch.cpuModel());
        };
    }

    @Override
    public Machine boot() throws LaunchException {
        MemoryImage image = MemoryImage.of(launch);
        Machine machine = blank();
        image.segments().forEach(segment -> store(machine, segment));
        launch.pokes().forEach(poke -> store(machine, poke));
        if (machine instanceof BareMachine bare) {
            bare.call(image.start());
        } else {
            machine.setPc(image.start());
        }
        return machine;
    }

    private static void store(Machine machine, Segment segment) {
        for (int offset = 0; offset < segment.bytes().size(); offset++) {
            machine.poke(segment.address() + offset, segment.bytes().get(offset));
        }
    }
}
