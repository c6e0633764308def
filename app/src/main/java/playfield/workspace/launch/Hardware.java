package playfield.workspace.launch;

import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import playfield.assembler.cpu.Cpu;
import playfield.emulator.tv.VideoStandard;

/**
 * The user's choice of machine. What is left open is taken from the program.
 *
 * @param osRom an XL/XE OS in place of the built-in one
 * @param ramSeed the seed of the noise that an Atari's RAM holds at power-on; with none it holds zeros
 */
public record Hardware(
        @Nullable MachineKind machine,
        @Nullable Cpu cpu,
        VideoStandard video,
        Optional<Path> osRom,
        Optional<Path> basicRom,
        OptionalLong ramSeed) {
    public static final Hardware DEFAULT =
            new Hardware(null, null, VideoStandard.PAL, Optional.empty(), Optional.empty(), OptionalLong.empty());
}
