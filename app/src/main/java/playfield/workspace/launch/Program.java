package playfield.workspace.launch;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import playfield.assembler.cpu.Cpu;
import playfield.assembler.cpu.Cpus;
import playfield.assembler.machine.Container;
import playfield.assembler.machine.Target;
import playfield.assembler.result.Build;
import playfield.assembler.result.Bytes;
import playfield.assembler.result.Segment;
import playfield.emulator.media.MediaException;
import playfield.emulator.media.Medium;
import playfield.workspace.imported.ImportedBuild;
import playfield.workspace.imported.SymbolFiles;

/** Something to run. */
public sealed interface Program permits Program.Assembled, Program.Loaded, Program.RawImage, Program.Nothing, HexImage {
    /** Whether a path names a Project, its folder or a Module, and so must be built before it runs. */
    static boolean isSource(Path path) {
        String name = String.valueOf(path.getFileName()).toLowerCase(Locale.ROOT);
        return name.endsWith(".ngp") || name.endsWith(".asm") || path.toFile().isDirectory();
    }

    /** Reads an executable, a disk, a cartridge or a hex file. An executable comes with the symbols beside it. */
    static Program open(Path file) throws LaunchException {
        if (HexImage.isOne(file)) {
            return HexImage.read(file, OptionalInt.empty());
        }
        if (SymbolFiles.describe(file)) {
            Build imported = ImportedBuild.read(file);
            if (imported.succeeded()) {
                return new Assembled(imported);
            }
        }
        byte[] bytes = InputFiles.read(file, Medium.MAX_FILE_SIZE, "any Atari medium");
        try {
            return new Loaded(Medium.open(String.valueOf(file.getFileName()), bytes));
        } catch (MediaException e) {
            throw new LaunchException(file + ": " + e.getMessage(), e);
        }
    }

    /** Reads a hex file or a raw image, and puts its first byte at an address. */
    static Program open(Path file, int address) throws LaunchException {
        return HexImage.isOne(file) ? HexImage.read(file, OptionalInt.of(address)) : RawImage.read(file, address);
    }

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
            Optional<MachineKind> own = MachineKind.around(target.cpu());
            if (own.isPresent()) {
                return own.get();
            }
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

    /** An executable, a disk or a cartridge from a file. */
    record Loaded(Medium medium) implements Program {}

    /** Bytes with no header, which start at their first unless told otherwise. */
    record RawImage(Segment image) implements Program {
        public static RawImage read(Path file, int address) throws LaunchException {
            int room = Target.MEMORY_SIZE - address;
            byte[] bytes = InputFiles.read(file, room, "the memory from its load address up");
            if (bytes.length == 0) {
                throw new LaunchException(file + ": the file is empty");
            }
            return new RawImage(new Segment(address, Bytes.copyOf(bytes)));
        }
    }

    /** No program: an Atari starts BASIC, if it has it, or waits in its OS. */
    record Nothing() implements Program {}
}
