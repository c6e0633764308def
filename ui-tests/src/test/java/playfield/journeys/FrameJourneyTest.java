package playfield.journeys;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

/** The frame: the palette, themes, and what comes back after a restart. */
class FrameJourneyTest extends Journey {
    @Test
    void thePaletteRunsACommandAndTheChoiceOutlivesARestart() {
        launch(null);
        keys("Shortcut+Shift+P");
        typeText("light th\n");
        restart();
        assertThat(read(() -> List.copyOf(bench.stage().getScene().getRoot().getStyleClass())))
                .contains("light")
                .doesNotContain("dark");
    }
}
