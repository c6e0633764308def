package playfield.boards;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import playfield.assembler.Assembler;
import playfield.assembler.BuildRequest;
import playfield.assembler.finding.FindingRenderer;
import playfield.assembler.result.Build;
import playfield.assembler.source.SourceFiles;
import playfield.emulator.machine.Machine;
import playfield.workspace.launch.Hardware;
import playfield.workspace.launch.Launch;
import playfield.workspace.launch.LaunchException;
import playfield.workspace.launch.Program;

/** Builds and boots programs for the machines that are no Atari. */
final class Boards {
    private static final Path PROJECT = Path.of("unsaved", "main.ngp");

    private Boards() {}

    static Build elf(String option, String source) {
        String project = "include \"boards/elf.ngp\"\nmodules { \"test.asm\" }\n" + option;
        SourceFiles files =
                SourceFiles.disk().overlaidWith(Map.of(PROJECT, project, PROJECT.resolveSibling("test.asm"), source));
        Build build = new Assembler().build(BuildRequest.of(PROJECT).withFiles(files));
        assertThat(build.succeeded())
                .as(() -> FindingRenderer.render(build.findings()))
                .isTrue();
        return build;
    }

    static Machine boot(Build build) {
        try {
            return Launch.of(new Program.Assembled(build), Hardware.DEFAULT).boot();
        } catch (LaunchException e) {
            throw new AssertionError(e);
        }
    }

    static int addressOf(Build build, String name) {
        return (int) build.symbols().named(name).get(0).value().orElseThrow();
    }
}
