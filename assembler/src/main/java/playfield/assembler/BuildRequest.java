package playfield.assembler;

import java.nio.file.Path;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import playfield.assembler.burn.FormatChoice;
import playfield.assembler.cpu.Cpu;
import playfield.assembler.finding.Treatment;
import playfield.assembler.source.SourceFiles;

/**
 * What to build, and how.
 *
 * @param path a {@code .ngp}, a folder that holds {@code main.ngp}, or a lone {@code .asm} for a 130XE {@code .xex}
 * @param cpu a processor in place of the Project's, or null
 * @param defines constants that add to the Project's or replace them
 * @param treatments by code, such as {@code NGA4612}; they outrank the Project's
 * @param cancelled asked now and then; once it says true, the build throws {@code CancellationException}
 */
public record BuildRequest(
        Path path,
        SourceFiles files,
        @Nullable Cpu cpu,
        Map<String, Long> defines,
        Map<String, Treatment> treatments,
        FormatChoice format,
        BooleanSupplier cancelled) {
    public BuildRequest {
        defines = Map.copyOf(defines);
        treatments = Map.copyOf(treatments);
    }

    /** A request for what is on disk, as the Project itself asks for it. */
    public static BuildRequest of(Path path) {
        return new BuildRequest(path, SourceFiles.disk(), null, Map.of(), Map.of(), FormatChoice.NONE, () -> false);
    }

    public BuildRequest withFiles(SourceFiles changed) {
        return new BuildRequest(path, changed, cpu, defines, treatments, format, cancelled);
    }

    public BuildRequest withCpu(@Nullable Cpu changed) {
        return new BuildRequest(path, files, changed, defines, treatments, format, cancelled);
    }

    public BuildRequest withDefines(Map<String, Long> changed) {
        return new BuildRequest(path, files, cpu, changed, treatments, format, cancelled);
    }

    public BuildRequest withTreatments(Map<String, Treatment> changed) {
        return new BuildRequest(path, files, cpu, defines, changed, format, cancelled);
    }

    public BuildRequest withFormat(FormatChoice changed) {
        return new BuildRequest(path, files, cpu, defines, treatments, changed, cancelled);
    }

    public BuildRequest withCancel(BooleanSupplier changed) {
        return new BuildRequest(path, files, cpu, defines, treatments, format, changed);
    }
}
