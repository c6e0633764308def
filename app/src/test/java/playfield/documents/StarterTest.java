package playfield.documents;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import playfield.assembler.Assembler;
import playfield.assembler.BuildRequest;

class StarterTest {
    @TempDir
    Path folder;

    @Test
    void everyStarterHasASummaryAndItsCopyBuildsWithNoFinding() throws IOException {
        for (Starter starter : Stream.concat(Starter.templates().stream(), Starter.examples().stream())
                .toList()) {
            Path main = starter.copyTo(Files.createTempDirectory(folder, starter.name()));
            assertThat(starter.summary()).as(starter.name()).isNotEmpty();
            assertThat(new Assembler().build(BuildRequest.of(main)).findings())
                    .as(starter.name())
                    .isEmpty();
        }
    }

    @Test
    void anEditedCopyIsNotOverwritten() throws IOException {
        Starter tick = Starter.examples().get(0);
        tick.copyTo(folder);
        Files.writeString(folder.resolve("tick.asm"), "; mine");
        tick.copyTo(folder);
        assertThat(folder.resolve("tick.asm")).hasContent("; mine");
        assertThat(Bundled.text(tick.folder().resolve("tick.asm"))).contains(".proc entry");
    }
}
