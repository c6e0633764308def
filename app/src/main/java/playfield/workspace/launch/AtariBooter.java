package playfield.workspace.launch;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import playfield.assembler.machine.Container;
import playfield.assembler.result.Build;
import playfield.assembler.result.Segment;
import playfield.emulator.atari.Atari;
import playfield.emulator.atari.AtariConfig;
import playfield.emulator.atari.AtariModel;
import playfield.emulator.atari.Rom;
import playfield.emulator.loader.LoadOptions;
import playfield.emulator.machine.Machine;
import playfield.emulator.machine.Sound;
import playfield.emulator.machine.Stop;
import playfield.emulator.media.Executable;
import playfield.emulator.media.MediaException;
import playfield.emulator.media.Medium;

/** Switches an Atari on, and for an executable lets its OS start and load it. */
final class AtariBooter implements Booter {
    private static final int OS_SIZE = 0x4000;
    private static final int BASIC_SIZE = 0x2000;
    private static final int MOST_BOOT_FRAMES = 1_000;

    /** Only sets RUNAD. A raw image is stored as pokes once this has loaded. */
    private static final byte[] EMPTY_EXECUTABLE = {-1, -1, (byte) 0xE0, 2, (byte) 0xE1, 2, 1, 1};

    private final Launch launch;
    private final Optional<Medium> medium;
    private final LoadOptions options;
    private final AtariConfig config;

    AtariBooter(Launch launch) throws LaunchException {
        this.launch = launch;
        Program program = launch.program();
        Optional<Build> packaged =
                program.source().filter(build -> build.target().container() != Container.RAW);
        OptionalInt start = launch.start();
        Map<Integer, Integer> pokes = new LinkedHashMap<>();
        if (program instanceof Program.Nothing) {
            medium = Optional.empty();
        } else if (program instanceof Program.Loaded loaded) {
            medium = Optional.of(loaded.medium());
        } else if (packaged.isPresent()) {
            var container = packaged.get().outputs().get(0);
            medium = Optional.of(open(container.name(), container.bytes().toArray()));
        } else {
            MemoryImage image = MemoryImage.of(launch);
            medium = Optional.of(open("image.xex", EMPTY_EXECUTABLE));
            start = OptionalInt.of(image.start());
            gather(image.segments(), pokes);
        }
        gather(launch.pokes(), pokes);
        options = new LoadOptions(start, pokes);
        config = config();
    }

    private static Medium open(String name, byte[] bytes) throws LaunchException {
        try {
            return Medium.open(name, bytes);
        } catch (MediaException e) {
            throw new LaunchException(name + ": " + e.getMessage(), e);
        }
    }

    private static void gather(List<Segment> segments, Map<Integer, Integer> pokes) {
        for (Segment segment : segments) {
            for (int offset = 0; offset < segment.bytes().size(); offset++) {
                pokes.put(segment.address() + offset, segment.bytes().get(offset));
            }
        }
    }

    private AtariConfig config() throws LaunchException {
        Hardware hardware = launch.hardware();
        // Executables and builds count on the RAM under BASIC.
        boolean withBasic = launch.program().source().isEmpty() && !(medium.orElse(null) instanceof Executable);
        return new AtariConfig(
                launch.machine() == MachineKind.ATARI_800XL ? AtariModel.ATARI_800XL : AtariModel.ATARI_130XE,
                hardware.video(),
                launch.cpuModel(),
                rom(hardware.osRom(), OS_SIZE, "an XL/XE OS ROM").orElseGet(Rom::builtIn),
                withBasic ? rom(hardware.basicRom(), BASIC_SIZE, "a BASIC ROM") : Optional.empty(),
                hardware.ramSeed());
    }

    private static Optional<Rom> rom(Optional<Path> file, int size, String what) throws LaunchException {
        if (file.isEmpty()) {
            return Optional.empty();
        }
        byte[] bytes = InputFiles.read(file.get(), size, what);
        if (bytes.length < size) {
            throw new LaunchException(file.get() + " has " + bytes.length + " bytes, and " + what + " has " + size);
        }
        return Optional.of(new Rom(bytes));
    }

    @Override
    public Atari blank() {
        return new Atari(config);
    }

    @Override
    public Machine boot() throws LaunchException {
        Atari atari = blank();
        if (medium.orElse(null) instanceof Executable executable) {
            atari.insert(executable, options);
            runToProgram(atari);
        } else if (options.start().isPresent() || !options.pokes().isEmpty()) {
            throw new LaunchException("a disk or a cartridge starts by itself, so it takes no start address or pokes");
        } else {
            medium.ifPresent(atari::insert);
        }
        return atari;
    }

    private void runToProgram(Atari atari) throws LaunchException {
        Stop stop = Stop.FRAME_END;
        while (stop == Stop.FRAME_END && atari.frames() < MOST_BOOT_FRAMES) {
            stop = atari.runFrame();
        }
        if (stop != Stop.PROGRAM_STARTED) {
            String os = launch.hardware().osRom().map(Path::toString).orElse("the OS");
            throw new LaunchException(os + (stop == Stop.JAMMED ? " jams the CPU" : " does not boot from disk")
                    + ", so the program cannot be loaded");
        }
        atari.sound().ifPresent(Sound::takeSamples);
    }
}
