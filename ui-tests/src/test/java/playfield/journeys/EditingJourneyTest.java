package playfield.journeys;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** Indenting, comments, undo, and find and replace. */
class EditingJourneyTest extends Journey {
    @Test
    void linesAreIndentedCommentedMovedAndUndone() throws IOException {
        launch(file("a.asm", ""));
        typeText(".proc entry\ninx\n@on\tiny\nrts\n");
        assertThat(text()).endsWith("rts\n        \n.endp");
        typeText(".endp");
        String typed = ".proc entry\n        inx\n@on     iny\n        rts\n.endp";
        assertThat(text()).isEqualTo(typed);

        select("inx");
        keys("Alt+Down", "Shortcut+D", "Shortcut+Slash");
        assertThat(text()).isEqualTo(".proc entry\n@on     iny\n        inx\n        ; inx\n        rts\n.endp");
        keys("Shortcut+Shift+K", "Shortcut+Z", "Shortcut+Z", "Shortcut+Z", "Shortcut+Z");
        assertThat(text()).isEqualTo(typed);
    }

    @Test
    void theKeysMoveAndDeleteOneWordAtATime() throws IOException {
        launch(file("a.asm", "  sta COLBK\n  lda end-start\n"));
        select("COLBK");
        act(() -> editor().area().moveTo(0, 11));
        keys("Shortcut+Backspace");
        assertThat(text()).isEqualTo("  sta \n  lda end-start\n");
        act(() -> editor().area().moveTo(1, 6));
        keys("Shortcut+Delete");
        assertThat(text()).isEqualTo("  sta \n  lda -start\n");
    }

    @Test
    void aProjectsClosingBraceLeavesItsBlock() throws IOException {
        launch(file("p/main.ngp", ""));
        act(() -> bench.openFile(home.resolve("p/main.ngp")));
        select("");
        typeText("constants {\nN = 1\n}");
        assertThat(text()).isEqualTo("constants {\n  N = 1\n}");
    }

    @Test
    void withNothingSelectedAWholeLineIsCutAndPasted() throws IOException {
        launch(file("a.asm", "; one\n; two\n; three\n"));
        select("one");
        keys("Right", "Shortcut+X", "Down", "Right", "Shortcut+V");
        assertThat(text()).isEqualTo("; two\n; one\n; three\n");
    }

    @Test
    void textIsReplacedInAFileAndThenInTheProject() throws IOException {
        Path other = file("p/b.asm", "; old\r\n");
        file("p/a.asm", "; old bold old\n");
        launch(file("p/main.ngp", "modules { \"a.asm\" \"b.asm\" }\n"));
        keys("Ctrl+H");
        typeText("old");
        waitForText(".find-bar", "1 of 3");
        choose("Whole words");
        waitForText(".find-bar", "1 of 2");
        keys("Tab");
        typeText("new\n");
        waitForText(".find-bar", "1 of 1");
        assertThat(text()).isEqualTo("; new bold old\n");
        keys("Esc");

        keys("Shortcut+Shift+F");
        waitForText(".search-pane", "3 in 2 files");
        act(() -> lookup(".search-pane .text-field").nth(1).query().requestFocus());
        typeText("est");
        choose("Replace All");
        waitForText(".search-pane", "No matches");
        assertThat(text()).isEqualTo("; new best est\n");
        command("Save All");
        waitUntil("both are saved", () -> Files.readString(other).equals("; est\r\n"));
    }

    @Test
    void aShortLineMayMoveUpUnderTheStartOfASelection() throws IOException {
        launch(file("p/a.asm", "; top\n; a long line\n; next\n;\n;\n; end\n"));
        waitForText(".code-text", "end");
        select("line\n; ne");
        command("Delete Lines");
        assertThat(text()).isEqualTo("; top\n;\n;\n; end\n");
    }
}
