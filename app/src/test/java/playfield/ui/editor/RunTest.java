package playfield.ui.editor;

import static org.assertj.core.api.Assertions.assertThat;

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
    void whatLiesOutsideTheLineIsIgnored() {
        List<Decoration> decorations = List.of(new Decoration(-2, 9, "faded"), new Decoration(5, 7, "error"));
        assertThat(Run.of("rts", decorations)).containsExactly(new Run("rts", List.of("faded")));
        assertThat(Run.of("", decorations)).containsExactly(new Run("", List.of()));
    }
}
