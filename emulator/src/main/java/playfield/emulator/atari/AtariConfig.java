package playfield.emulator.atari;

import java.util.Optional;
import java.util.OptionalLong;
import playfield.emulator.cpu.CpuModel;
import playfield.emulator.tv.VideoStandard;

/**
 * Everything that is fixed when an Atari is built.
 *
 * @param ramSeed the seed of the noise that RAM holds at power-on; with none it holds zeros
 */
public record AtariConfig(
        AtariModel model, VideoStandard video, CpuModel cpu, Rom os, Optional<Rom> basic, OptionalLong ramSeed) {
    public AtariConfig {
        os.requireSize(0x4000, "an XL/XE OS ROM");
        basic.ifPresent(rom -> rom.requireSize(0x2000, "a BASIC ROM"));
    }

    /** A machine with no BASIC and zeros in RAM. */
    public AtariConfig(AtariModel model, VideoStandard video, CpuModel cpu, Rom os) {
        this(model, video, cpu, os, Optional.empty(), OptionalLong.empty());
    }
}
