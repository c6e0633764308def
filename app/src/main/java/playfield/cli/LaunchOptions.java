package playfield.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import playfield.assembler.burn.FormatChoice;
import playfield.assembler.finding.FindingRenderer;
import playfield.assembler.machine.Target;
import playfield.assembler.result.Build;
import playfield.assembler.result.Bytes;
import playfield.assembler.result.Segment;
import playfield.emulator.tv.VideoStandard;
import playfield.workspace.debug.SourceMap;
import playfield.workspace.launch.Hardware;
import playfield.workspace.launch.Launch;
import playfield.workspace.launch.LaunchException;
import playfield.workspace.launch.MachineKind;
import playfield.workspace.launch.Program;

/** The arguments of {@code run} that say what runs, and on what. */
final class LaunchOptions {
    @Parameters(
            paramLabel = "PATH",
            description = "Source as for build, a .xex, .atr or .car, Intel hex, S-records, or a raw image.")
    private Path path = Path.of("");

    @Option(
            names = "--machine",
            paramLabel = "NAME",
            description = "130xe, 800xl, bare, kimklone or elf, in place of the Project's.")
    private @Nullable String machine;

    @Option(names = "--video", paramLabel = "pal|ntsc", description = "The television standard (default: pal).")
    private VideoStandard video = VideoStandard.PAL;

    @Option(names = "--os-rom", paramLabel = "FILE", description = "A 16 KB XL/XE OS in place of the built-in one.")
    private @Nullable Path osRom;

    @Option(names = "--basic-rom", paramLabel = "FILE", description = "An 8 KB BASIC, switched on for a disk.")
    private @Nullable Path basicRom;

    @Option(names = "--ram-seed", paramLabel = "N", description = "Fill RAM at power-on with the noise of this seed.")
    private @Nullable Long ramSeed;

    @Option(names = "--load", paramLabel = "ADDR", description = "Put a raw image there, or move a hex file there.")
    private @Nullable String load;

    @Option(names = "--start", paramLabel = "ADDR", description = "Start there in place of the entry.")
    private @Nullable String start;

    @Option(names = "--poke", paramLabel = "ADDR=HEX", description = "Store bytes before starting; may repeat.")
    private List<String> pokes = new ArrayList<>();

    @Mixin
    private BuildOptions building = new BuildOptions();

    /** Empty if the program has errors, which have been printed. */
    Optional<Launch> launch(Subcommand command) throws LaunchException {
        var hardware = new Hardware(
                machine(command),
                building.cpu(command),
                video,
                Optional.ofNullable(osRom),
                Optional.ofNullable(basicRom),
                ramSeed == null ? OptionalLong.empty() : OptionalLong.of(ramSeed));
        return program(command).map(program -> {
            SourceMap source = Launch.of(program, hardware).sourceMap();
            return new Launch(
                    program,
                    hardware,
                    start == null ? OptionalInt.empty() : OptionalInt.of(command.address("--start", start, source)),
                    pokes.stream().map(poke -> poke(poke, command, source)).toList());
        });
    }

    /** The files that a run reads. */
    List<Path> inputs(Launch launch, @Nullable Path another) {
        List<Path> sources = launch.program().source().map(Build::inputs).orElse(List.of());
        return Stream.concat(sources.stream(), Subcommand.given(path, osRom, basicRom, another).stream())
                .toList();
    }

    private Optional<Program> program(Subcommand command) throws LaunchException {
        if (!Program.isSource(path)) {
            Program program = load == null
                    ? Program.open(path)
                    : Program.open(
                            path, command.address("--load", load, new SourceMap(Optional.empty(), Optional.empty())));
            program.source().ifPresent(imported -> command.err().print(FindingRenderer.render(imported.findings())));
            command.err().flush();
            return Optional.of(program);
        }
        if (load != null) {
            throw command.misuse("--load is for a raw image; source says itself where it goes");
        }
        return Optional.of(building.build(path, FormatChoice.NONE, command))
                .filter(Build::succeeded)
                .map(Program.Assembled::new);
    }

    private @Nullable MachineKind machine(Subcommand command) {
        if (machine == null) {
            return null;
        }
        String known = Arrays.stream(MachineKind.values()).map(MachineKind::id).collect(Collectors.joining(", "));
        return MachineKind.withId(machine)
                .orElseThrow(() -> command.misuse("--machine takes one of " + known + ", not `" + machine + "`"));
    }

    private static Segment poke(String text, Subcommand command, SourceMap source) {
        int sign = text.lastIndexOf('=');
        String digits = text.substring(sign + 1).replace(" ", "");
        if (sign < 0
                || digits.isEmpty()
                || digits.length() % 2 != 0
                || !digits.chars().allMatch(HexFormat::isHexDigit)) {
            throw command.misuse(
                    "--poke takes an address and pairs of hex digits, as in `$600=A900`, not `" + text + "`");
        }
        int address = command.address("--poke", text.substring(0, sign), source);
        if (address + digits.length() / 2 > Target.MEMORY_SIZE) {
            throw command.misuse("--poke `" + text + "` runs past $FFFF");
        }
        return new Segment(address, Bytes.copyOf(HexFormat.of().parseHex(digits)));
    }
}
