package playfield.ui.measured;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FiguresTest {
    @ParameterizedTest
    @CsvSource({
        "999, 999",
        "1000, 1.0k",
        "9999, 9.9k",
        "10000, 10k",
        "999999, 999k",
        "1000000, 1.0M",
        "25000000000, 25G"
    })
    void aBriefCountHasFourCharactersAtMost(long count, String text) {
        assertThat(Figures.brief(count, 1_000)).isEqualTo(text);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"0|0", "0.01|<0.1", "0.25|0.3", "0.99|1", "12.34|12.3", "1234.5|1,235"})
    void aMeanShowsItsFractionOnlyWhereThatMatters(double value, String text) {
        assertThat(Figures.mean(value)).isEqualTo(text);
    }
}
