package playfield.workspace.launch;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import playfield.assembler.cpu.Cpu;
import playfield.assembler.cpu.Cpus;
import playfield.assembler.machine.Container;
import playfield.assembler.machine.Target;
import playfield.assembler.result.Build;
import playfield.assembler.result.Bytes;
import playfield.assembler.result.Segment;

/** Something to run. */
public sealed interface Program {
    /** Where it runs unless the user chooses otherwise. */
    default MachineKind usualMachine() {
        return MachineKind.ATARI_130XE;
    }

    default Cpu usualCpu() {
        return Cpus.MOS_6502;
    }

    /** The build that it came from, which gives it source and symbols. */
    default Optional<Build> source() {
        return Optional.empty();
    }

    /** A build that succeeded. */
    record Assembled(Build build) implements Program {
        @Override
        public MachineKind usualMachine() {
            Target target = build.target();
            if (target.container() == Container.RAW) {
                return MachineKind.BARE;
            }
            return target.machine().flatMap(MachineKind::withId).orElse(MachineKind.ATARI_130XE);
        }

        @Override
        public Cpu usualCpu() {
            return build.target().cpu();
        }

        @Override
        public Optional<Build> source() {
            return Optional.of(build);
        }
    }

    /** Bytes with no header, which start at their first unless told otherwise. */
    record RawImage(Segment image) implements Program {
        public static RawImage read(Path file, int address) throws LaunchException {
            int room = Target.MEMORY_SIZE - address;
            byte[] bytes = InputFiles.read(file, room, "the memory from its load address up");
            return new RawImage(new Segment(address, Bytes.copyOf(bytes)));
        }

        List<Segment> segments() {
            return List.of(image);
        }
    }
}
