package playfield.documents;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TextFileTest {
    @TempDir
    Path folder;

    private TextFile read(byte[] bytes) throws IOException {
        return TextFile.read(Files.write(folder.resolve("a.asm"), bytes), UTF_8);
    }

    private String saved(String before, String edited) throws IOException {
        read(before.getBytes(UTF_8)).withText(edited).write(folder.resolve("a.asm"));
        return Files.readString(folder.resolve("a.asm"));
    }

    @Test
    void aSaveKeepsTheMarkAndTheLineEndings() throws IOException {
        assertThat(read("\uFEFFa\r\nb\r\n".getBytes(UTF_8)).text()).isEqualTo("a\nb\n");
        assertThat(saved("\uFEFFa\r\nb\r\n", "a\nnew\nb\n")).isEqualTo("\uFEFFa\r\nnew\r\nb\r\n");
    }

    @Test
    void aSaveThroughALinkKeepsTheLinkAndTheFilesOwners() throws IOException {
        assumeTrue("root".equals(System.getProperty("user.name")), "only root can give a file away");
        Path file = Files.writeString(folder.resolve("real.asm"), "old");
        Files.setAttribute(file, "unix:uid", 1234);
        Files.setAttribute(file, "unix:gid", 4321);
        Path link = Files.createSymbolicLink(folder.resolve("link.asm"), file);
        TextFile.EMPTY.withText("new").write(link);
        assertThat(link).isSymbolicLink().hasContent("new");
        assertThat(Files.readAttributes(file, "unix:uid,gid")).containsValues(1234, 4321);
    }

    @Test
    void inAMixedFileEachOldLineKeepsItsOwnEnding() throws IOException {
        assertThat(saved("a\r\nb\nc\r\n", "new\na\nb\nc\n")).isEqualTo("new\r\na\r\nb\nc\r\n");
    }

    @Property(tries = 300, seed = "1")
    void whatIsSavedReadsBackAsTheSameText(
            @ForAll @Chars({'a', '\r', '\n'}) @StringLength(max = 12) String before,
            @ForAll @Chars({'a', '\n'}) @StringLength(max = 12) String edited)
            throws IOException {
        assertThat(TextFile.EMPTY.withText(before).withText(edited).text()).isEqualTo(edited);
    }

    @Test
    void otherEncodingsAreUnsoundUntilNamedAndRefuseWhatTheyLack() throws IOException {
        TextFile file = read("café".getBytes(ISO_8859_1));
        assertThat(file.isSound()).isFalse();
        assertThat(file.readAs(ISO_8859_1).isSound()).isTrue();
        assertThatThrownBy(() -> file.readAs(ISO_8859_1).withText("żółw")).hasMessageContaining("ISO-8859-1 lacks");
    }

    @Test
    void textTooLargeToEditIsRefused() {
        assertThatThrownBy(() -> read("\n".repeat(300_001).getBytes(UTF_8))).hasMessageContaining("300000 lines");
        assertThatThrownBy(() -> read("x".repeat(20_001).getBytes(UTF_8))).hasMessageContaining("20000 characters");
    }

    @Test
    void aLineThatGrewTooLongInTheEditorDoesNotStopLaterSaves() throws IOException {
        var file = new TrackedFile(folder.resolve("a.asm"), TextFile.EMPTY);
        file.save("x".repeat(20_001), file.known());
        assertThat(file.changedOutside()).isEmpty();
    }
}
