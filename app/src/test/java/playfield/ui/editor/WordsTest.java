package playfield.ui.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.regex.MatchResult;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WordsTest {
    private static final String LINE = "@on  lda #<$D0,end-draw.größe ";

    @Test
    void theKeysStopAtNamesNumbersAndSigns() {
        assertThat(IntStream.iterate(0, at -> Words.endAfter(LINE, at)).limit(12))
                .containsExactly(0, 3, 8, 11, 14, 15, 18, 19, 23, 24, 29, 30);
        assertThat(IntStream.iterate(LINE.length(), at -> Words.startBefore(LINE, at))
                        .limit(11))
                .containsExactly(30, 24, 23, 19, 18, 15, 14, 11, 9, 5, 0);
    }

    @Test
    void aDoubleClickPrefersTheNameBesideASign() {
        assertThat(Words.at(LINE, 15).map(MatchResult::group)).hasValue("end");
        assertThat(Words.at(LINE, 18).map(MatchResult::group)).hasValue("end");
        assertThat(Words.at(LINE, 4)).isEmpty();
    }
}
