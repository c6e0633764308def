package playfield.documents;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DraftsTest {
    @TempDir
    Path folder;

    @Test
    void aDraftComesBackUntilItIsDeletedAndADamagedOneIsLeftAlone() throws IOException {
        var draft = new Drafts.Draft(folder.resolve("a.asm"), "", UTF_8, "base", "żółw\n\"x\"");
        Path damaged = Files.writeString(folder.resolve("damaged.json"), "{\"owner\":");
        new Drafts(folder).write(draft);
        assertThat(new Drafts(folder).orphans())
                .extracting(Drafts.Orphan::draft)
                .containsExactly(draft);
        new Drafts(folder).delete(draft.file());
        assertThat(new Drafts(folder).orphans()).isEmpty();
        assertThat(damaged).exists();
    }

    @Test
    void theDraftOfAnotherRunningWindowIsNoOrphan() throws IOException {
        ProcessHandle other = ProcessHandle.current().parent().orElseThrow();
        String json =
                "{\"version\":1,\"owner\":\"%d %s\",\"file\":\"a.asm\",\"project\":\"\",\"charset\":\"UTF-8\",\"base\":\"\",\"text\":\"\"}";
        Files.writeString(
                folder.resolve("a.json"),
                json.formatted(other.pid(), other.info().startInstant().orElseThrow()));
        assertThat(new Drafts(folder).orphans()).isEmpty();
        Files.writeString(folder.resolve("a.json"), json.formatted(other.pid(), Instant.EPOCH));
        assertThat(new Drafts(folder).orphans()).hasSize(1);
    }
}
