package playfield.ui.widgets;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class FuzzyTest {
    @Test
    void theStartOfANameBeatsAWordWhichBeatsScatteredLetters() {
        assertThat(Fuzzy.filter(
                        List.of("Show All Variables Ever", "Quit", "Load Saved State", "Save All", "Save"),
                        name -> name,
                        "SAVE"))
                .containsExactly("Save", "Save All", "Load Saved State", "Show All Variables Ever");
    }
}
