package playfield.ui.help;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import playfield.documents.FileNames;

class ManualTest {
    @Test
    void thePagesAreInTheReadmesOrder() {
        assertThat(new Manual().holding(""))
                .map(page -> FileNames.of(page.file()))
                .startsWith("tutorial.md")
                .containsSubsequence("window.md", "editor.md", "debugger.md", "compatibility.md", "architecture.md");
    }
}
