package playfield.workspace.project;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import playfield.assembler.finding.Code;
import playfield.assembler.finding.Finding;

class ProjectTest {
    @Test
    void aTypedLineIsJudgedWhileAScriptRunsAndAFreshBuildWaitsForIt(@TempDir Path root) throws Exception {
        Files.writeString(root.resolve("main.ngp"), "modules { \"main.asm\" script( \"t.js\" ) }");
        Path main = Files.writeString(root.resolve("main.asm"), "");
        Path script = Files.writeString(root.resolve("t.js"), "export default () => { for (;;); }");
        try (var scripted = new Project(root)) {
            scripted.overlay(main, () -> "  .nonsense");
            assertThat(scripted.quickBuild().get().build().findings())
                    .extracting(Finding::code)
                    .containsExactly(Code.STILL_WORKING, Code.UNKNOWN_DIRECTIVE);

            scripted.dropOverlay(main);
            scripted.overlay(script, () -> "export default () => ({ sections: [{ name: 't', items: [[7]] }] })");
            assertThat(scripted.freshBuild().get().build().outputs().get(0).bytes())
                    .hasToString("07");
        }
    }

    @Test
    void aFreshBuildHoldsEveryChangeSoFar(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("one.asm"), source(0));
        try (var project = new Project(file)) {
            for (int edit = 1; edit <= 50; edit++) {
                String text = source(edit);
                project.overlay(file, () -> text);
            }
            assertThat(code(project)).isEqualTo("A9 32 60");
            project.dropOverlay(file);
            assertThat(code(project)).isEqualTo("A9 00 60");
        }
    }

    private static String source(int value) {
        return ".proc entry\n  lda #" + value + "\n  rts\n.endp\n";
    }

    private static String code(Project project) {
        return project.freshBuild().join().build().segments().get(0).bytes().toString();
    }
}
