package playfield.ui.screen;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FitTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "whole scan lines where little is lost, 1.04, 386, 270, 349, 240, 2, 1",
        "the whole space where much would be, 1.04, 600, 400, 582, 400, 2, 2",
        "no column is dropped for whole lines, 0.857, 386, 280, 336, 280, 1, 2",
        "a 1080-line display, 1.04, 1920, 1080, 1398, 960, 4, 4",
        "square pixels stay whole, 1, 600, 400, 336, 240, 1, 1",
        "a small pane shrinks it, 1, 168, 400, 168, 120, 1, 1",
        "no room at all, 1.04, -4, -4, 1, 1, 1, 1"
    })
    void fits(
            String what,
            double aspect,
            double spaceWidth,
            double spaceHeight,
            int width,
            int height,
            int across,
            int down) {
        assertThat(Fit.of(336, 240, aspect, spaceWidth, spaceHeight))
                .as(what)
                .isEqualTo(new Fit(width, height, across, down));
    }
}
