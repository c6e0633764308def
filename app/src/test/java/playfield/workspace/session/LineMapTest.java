package playfield.workspace.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import playfield.documents.TextEdit;

class LineMapTest {
    /** Each letter is a line, and the last column gives the new place of each old line, 0 for none. */
    @ParameterizedTest
    @CsvSource({
        "abc, abc, 123",
        "abc, xabyc, 235",
        "abcd, ad, 1002",
        "abc, aXc, 123",
        "abcde, bcdea, 01234",
        "arrbrr, xarrbyrr, 234578",
        "abc, aXYc, 104"
    })
    void followsEdits(String before, String after, String places) {
        var map = new LineMap(String.join("\n", before.split("")), String.join("\n", after.split("")));
        assertThat(IntStream.rangeClosed(1, before.length())
                        .map(line -> map.after(line).orElse(0)))
                .containsExactlyElementsOf(
                        places.chars().mapToObj(digit -> digit - '0').toList());
    }

    @Property(seed = "1", tries = 300)
    void pairsKeepTheirOrderAndAgreeBothWays(
            @ForAll @Size(max = 20) List<@IntRange(max = 12) Integer> before,
            @ForAll @Size(max = 20) List<@IntRange(max = 12) Integer> after) {
        var map = new LineMap(
                before.toString().replace(' ', '\n'), after.toString().replace(' ', '\n'));
        int previous = 0;
        for (int line = 1; line <= before.size(); line++) {
            if (map.after(line).isPresent()) {
                int now = map.after(line).getAsInt();
                assertThat(now).isGreaterThan(previous);
                assertThat(map.before(now)).hasValue(line);
                previous = now;
            }
        }
    }

    @Example
    void aShiftAgreesWithComparingAgain() {
        var shifted = new LineMap("a\nb\nc\nd", "a\nb\nc\nd");
        shifted.shift(2, 2);
        shifted.shift(5, -1);
        shifted.shift(6, 1);
        var compared = new LineMap("a\nb\nc\nd", "a\nx\ny\nb\nd\nz");
        for (int line = 1; line <= 7; line++) {
            assertThat(shifted.before(line)).isEqualTo(compared.before(line));
            assertThat(shifted.after(line)).isEqualTo(compared.after(line));
        }
    }

    @Property(tries = 500, seed = "1")
    void itsEditsMakeTheLaterText(
            @ForAll @Chars({'a', 'b', 'c', '\n'}) @StringLength(max = 14) String before,
            @ForAll @Chars({'a', 'b', 'c', '\n'}) @StringLength(max = 14) String after) {
        var text = new StringBuilder(before);
        List<TextEdit> edits = new LineMap(before, after).edits();
        for (int i = edits.size() - 1; i >= 0; i--) {
            text.replace(edits.get(i).start(), edits.get(i).end(), edits.get(i).text());
        }
        assertThat(text).hasToString(after);
    }
}
