package playfield.journeys;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import org.junit.jupiter.api.Test;
import playfield.documents.Bundled;
import playfield.documents.Listing;

/** Saving, closing, being killed, changes from outside, and other encodings. */
class NothingIsLostJourneyTest extends Journey {
    private boolean isSaved() {
        return !editor().document().modified().get();
    }

    private String drafts() {
        return Listing.of(folders().drafts()).files().stream()
                .filter(file -> file.toString().endsWith(".json"))
                .map(Bundled::text)
                .collect(Collectors.joining());
    }

    @Test
    void aSaveKeepsTheFilesFormAndAFailedOneKeepsTheText() throws IOException {
        assumeTrue(FileSystems.getDefault().supportedFileAttributeViews().contains("posix"));
        Path file = file("p/a.asm", "\uFEFF; one\r\n; two\r\n");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwxr-----"));
        launch(file);
        typeText("; new\n");
        keys("Shortcut+S");
        waitUntil("it is saved", this::isSaved);
        assertThat(Files.readString(file)).isEqualTo("\uFEFF; new\r\n; one\r\n; two\r\n");
        assertThat(Files.getPosixFilePermissions(file)).isEqualTo(PosixFilePermissions.fromString("rwxr-----"));

        Files.move(file.getParent(), home.resolve("elsewhere"));
        waitForText(".banner", "no longer on disk");
        typeText("; more\n");
        Files.createDirectories(file);
        command("Quit");
        choose("Save");
        waitForText(".notice", "Could not save a.asm");
        assertThat(text()).contains("; more");
        assertThat(read(() -> bench.stage().isShowing())).isTrue();

        Files.delete(file);
        Files.delete(file.getParent());
        keys("Shortcut+S");
        waitUntil("it is saved", this::isSaved);
        assertThat(file).content().contains("; more\r\n");
        assertThat(texts(".notice")).isEmpty();
    }

    @Test
    void closingAsksAndUnsavedTextSurvivesAKill() throws IOException {
        Path file = file("p/a.asm", "; saved\n");
        launch(file);
        typeText("; unsaved\n");
        keys("Shortcut+W");
        choose("Cancel");
        waitUntil("the draft is written", () -> drafts().contains("; unsaved"));

        kill();
        launch(null);
        waitForText(".banner", "recovered");
        assertThat(text()).isEqualTo("; unsaved\n; saved\n");
        waitUntil("the caret is after the unsaved text", () -> editor().caretLine() == 2);

        command("Quit");
        choose("Don't Save");
        waitUntil("the window has closed", () -> !bench.stage().isShowing());
        assertThat(drafts()).isEmpty();
        assertThat(file).hasContent("; saved\n");
    }

    @Test
    void aChangeFromOutsideReloadsOrAsks() throws IOException {
        Path file = file("p/a.asm", "; first\n");
        launch(file);
        Files.writeString(file, "; second\n");
        waitUntil("it reloads", () -> text().equals("; second\n") && isSaved());

        typeText("; mine\n");
        Files.writeString(file, "; theirs\n");
        keys("Shortcut+S");
        waitForText(".dialog", "has changed on disk");
        choose("Cancel");
        assertThat(file).hasContent("; theirs\n");
        choose("Reload");
        assertThat(text()).isEqualTo("; theirs\n");
        keys("Shortcut+Z");
        assertThat(text()).isEqualTo("; mine\n; second\n");
    }

    @Test
    void aReloadLeavesTheCaretAndTheBreakpointsOnTheirLines() throws IOException {
        Path file = launchExample("tick").resolve("tick.asm");
        select("jsr showText");
        keys("F9");
        int line = read(() -> editor().caretLine());
        Files.writeString(file, "; one\n; two\n" + text() + "; three\n");
        waitUntil("it reloads", () -> text().endsWith("; three\n") && isSaved());
        assertThat(read(() -> editor().area().getSelectedText())).isEqualTo("jsr showText");
        command("Show Breakpoints");
        waitForText(".breakpoint-list", "tick.asm:" + (line + 2));
    }

    @Test
    void aFileThatIsNotUtf8IsReadOnlyUntilItsEncodingIsChosen() throws IOException {
        Path file = Files.writeString(file("p/a.asm", ""), "; żółw\n", Charset.forName("windows-1250"));
        launch(file);
        String garbled = text();
        typeText("x");
        assertThat(text()).isEqualTo(garbled);

        waitForText(".banner", "Choose Encoding…");
        keys("F6", "Space");
        typeText("1250\n");
        typeText(";\n");
        keys("Shortcut+S");
        waitUntil("it is saved", this::isSaved);
        assertThat(Files.readString(file, Charset.forName("windows-1250"))).isEqualTo(";\n; żółw\n");

        choose("Convert to UTF-8");
        waitForText(".file-format", "UTF-8");
        assertThat(Files.readString(file)).isEqualTo(";\n; żółw\n");
    }

    @Test
    void aDraftIsWrittenInSpiteOfAFaultAndOnceItsFolderTakesItAgain() throws IOException {
        Path file = file("p/a.asm", "; saved\n");
        Path obstacle = file("settings/drafts", "");
        launch(file);
        List<String> heard = new CopyOnWriteArrayList<>();
        act(() -> {
            editor().onEdit(() -> {
                throw new IllegalStateException("a feature's fault");
            });
            editor().onEdit(() -> heard.add("edit"));
        });
        typeText(";");
        waitForText(".notice", folders().log().toString());
        waitForText(".notice", "will not survive a crash");
        assertThat(heard).isNotEmpty();
        Files.delete(obstacle);
        waitUntil("the draft is written", () -> drafts().contains(";; saved"));
        Files.delete(folders().log());
    }

    @Test
    void aPasteThatCouldNotBeOpenedAgainIsRefused() throws IOException {
        launch(file("p/a.asm", "; saved\n"));
        act(() -> {
            Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, "x".repeat(20_001)));
            editor().area().paste();
        });
        waitForText(".banner", "Nothing was pasted: it has a line of more than 20000 characters");
        assertThat(text()).isEqualTo("; saved\n");
    }
}
