package playfield.documents;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DraftsTest {
    @TempDir
    Path folder;

    @Test
    void aDraftIsAnOrphanFromTheEndOfItsRunUntilAnotherAdoptsIt() throws IOException {
        var draft = new Drafts.Draft(folder.resolve("a.asm"), "", UTF_8, "base", "żółw\n\"x\"");
        try (var next = new Drafts(folder)) {
            try (var first = new Drafts(folder)) {
                first.write(draft);
                assertThat(next.orphans()).isEmpty();
            }
            assertThat(next.orphans()).extracting(Drafts.Orphan::draft).containsExactly(draft);
            next.adopt(next.orphans().get(0));
            next.delete(draft.file());
        }
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aDamagedDraftIsLeftAlone() throws IOException {
        Path damaged = Files.writeString(folder.resolve("damaged.json"), "{\"owner\":");
        assertThat(new Drafts(folder).orphans()).isEmpty();
        assertThat(damaged).exists();
    }

    @Test
    void lookingForDraftsNeedsNoWritableFolder() throws IOException {
        try (var first = new Drafts(folder)) {
            first.write(new Drafts.Draft(folder.resolve("a.asm"), "", UTF_8, "base", "text"));
        }
        FileTime untouched = FileTime.fromMillis(0);
        Files.setLastModifiedTime(folder, untouched);
        assertThat(new Drafts(folder).orphans()).hasSize(1);
        assertThat(Files.getLastModifiedTime(folder)).isEqualTo(untouched);
    }
}
