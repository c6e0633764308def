package playfield.ui.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class RunTest {
    @Test
    void overlappingDecorationsGiveRunsWithAllOfTheirClasses() {
        List<Decoration> decorations = List.of(new Decoration(0, 3, "word"), new Decoration(2, 5, "error"));
        assertThat(Run.of("lda #12", decorations))
                .containsExactly(
                        new Run("ld", List.of("word")),
                        new Run("a", List.of("word", "error")),
                        new Run(" #", List.of("error")),
                        new Run("12", List.of()));
    }

    @Test
    void theRestOfAVeryLongLineIsOneRunWithWhatCoversItAll() {
        List<Decoration> decorations = new ArrayList<>(List.of(new Decoration(0, 10_000, "faded")));
        for (int at = 0; at < 10_000; at += 2) {
            decorations.add(new Decoration(at, at + 1, "number"));
        }
        assertThat(Run.of("1,".repeat(5000), decorations))
                .hasSize(1000)
                .endsWith(new Run("1", List.of("faded", "number")), new Run("," + "1,".repeat(4500), List.of("faded")));
    }

    @Test
    void whatLiesOutsideTheLineIsIgnored() {
        List<Decoration> decorations = List.of(new Decoration(-2, 9, "faded"), new Decoration(5, 7, "error"));
        assertThat(Run.of("rts", decorations)).containsExactly(new Run("rts", List.of("faded")));
        assertThat(Run.of("", decorations)).containsExactly(new Run("", List.of()));
    }
}
