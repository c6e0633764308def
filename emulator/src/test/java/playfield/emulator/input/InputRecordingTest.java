package playfield.emulator.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import playfield.emulator.input.InputRecording.Entry;
import playfield.emulator.input.InputRecording.Unit;

class InputRecordingTest {
    private static final String HEADER = "playfield-input 1\n";

    private static Stream<String> expanded(String lines) throws RecordingException {
        return InputRecording.parse(HEADER + lines).text().lines().skip(1);
    }

    @Test
    void everyActionIsRead() throws RecordingException {
        var recording = InputRecording.parse(HEADER + """
                frame 10 press start
                cycle 99 release 7
                frame 20 joystick 2 up left fire
                frame 30 joystick 1 none
                frame 40 paddle 4 228 fire
                """);
        assertThat(recording.entries())
                .containsExactly(
                        new Entry(Unit.FRAME, 10, new Input.KeyChange(Key.START, true)),
                        new Entry(Unit.CYCLE, 99, new Input.KeyChange(Key.DIGIT_7, false)),
                        new Entry(Unit.FRAME, 20, new Input.Joystick(1, 21)),
                        new Entry(Unit.FRAME, 30, new Input.Joystick(0, 0)),
                        new Entry(Unit.FRAME, 40, new Input.Paddle(3, 228, true)));
    }

    @Test
    void aTapHoldsItsModifiersForFourFrames() throws RecordingException {
        assertThat(expanded("frame 5 tap left"))
                .containsExactly(
                        "frame 5 press control",
                        "frame 5 press plus",
                        "frame 9 release control",
                        "frame 9 release plus");
    }

    @Test
    void typingTapsAKeyEveryEightFrames() throws RecordingException {
        assertThat(expanded("frame 0 type \"A#\\\"\\n\" # a comment").filter(line -> line.contains("press")))
                .containsExactly(
                        "frame 0 press a",
                        "frame 8 press shift",
                        "frame 8 press 3",
                        "frame 16 press shift",
                        "frame 16 press 2",
                        "frame 24 press return");
    }

    @Test
    void aFileAsPeopleSaveItReadsLikeACleanOne() throws RecordingException {
        assertThat(InputRecording.parse("\uFEFF# Demo\r\nPLAYFIELD-INPUT\t1\r\n\r\n\tFrame 3  TAP Ctrl+Shift+Q#go\r\n"))
                .isEqualTo(InputRecording.parse(HEADER + "frame 3 tap shift+control+q"));
    }

    @Test
    void entriesPlayInOrderOfTimeAndThenOfLine() throws RecordingException {
        var recording = InputRecording.parse(HEADER + "frame 2 press a\ncycle 200 release a\ncycle 150 press b");
        assertThat(new InputRecording(recording.byCycle(100)).text())
                .isEqualTo(HEADER + "cycle 150 press b\ncycle 200 press a\ncycle 200 release a\n");
    }

    @Test
    void theKeysKeepTheirNames() {
        assertThat(String.join(" ", Stream.of(Key.values()).map(Key::label).toList()))
                .isEqualTo("a b c d e f g h i j k l m n o p q r s t u v w x y z 0 1 2 3 4 5 6 7 8 9 less greater minus"
                        + " equals plus asterisk semicolon comma period slash space return tab backspace escape caps"
                        + " inverse help shift control break start select option reset");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            press start                | expected 'frame' or 'cycle', found 'press'
            frame x press a            | expected a frame number, found 'x'
            frame -1 press a           | expected a frame number from 0
            frame 1 hit a              | expected press, release, tap, type, joystick or paddle, found 'hit'
            frame 1 press f13          | expected a key, such as a, return or start, found 'f13'
            frame 1 press a b          | expected the end of the line, found 'b'
            cycle 1 tap a              | 'tap' and 'type' are timed by frame
            frame 1 type run           | expected text in double quotes, found 'run'
            frame 1 type "run          | the text has no closing quote
            frame 1 type "é"           | the Atari has no key for 'é'
            frame 1 joystick 3 up      | expected a joystick from 1 to 2, found '3'
            frame 1 joystick 1         | expected up, down, left, right, fire or none
            frame 1 paddle 1 229       | expected a position from 0 to 228, found '229'
            """)
    void aWrongLineIsNamed(String line, String problem) {
        assertThatThrownBy(() -> InputRecording.parse(HEADER + "\n" + line))
                .hasMessageStartingWith("line 3: " + problem);
    }

    @Test
    void theVersionIsChecked() {
        assertThatThrownBy(() -> InputRecording.parse("")).hasMessageContaining("is empty");
        assertThatThrownBy(() -> InputRecording.parse("frame 1 tap a")).hasMessageContaining("must start with");
        assertThatThrownBy(() -> InputRecording.parse("playfield-input 2")).hasMessageContaining("a newer Playfield");
    }

    @Test
    void aRecordingPastTheLimitIsRefused() {
        assertThatThrownBy(() -> InputRecording.parse(HEADER + "frame 0 type \"" + "!".repeat(250_001) + "\""))
                .hasMessageContaining("more than a million");
    }

    @Provide
    Arbitrary<List<Entry>> entries() {
        Arbitrary<Boolean> flag = Arbitraries.of(true, false);
        Arbitrary<Input> input = Arbitraries.oneOf(
                Combinators.combine(Arbitraries.of(Key.class), flag).as(Input.KeyChange::new),
                Combinators.combine(upTo(1), upTo(31)).as(Input.Joystick::new),
                Combinators.combine(upTo(3), upTo(228), flag).as(Input.Paddle::new));
        return Combinators.combine(
                        Arbitraries.of(Unit.class), Arbitraries.longs().between(0, 1L << 40), input)
                .as(Entry::new)
                .list();
    }

    private static Arbitrary<Integer> upTo(int most) {
        return Arbitraries.integers().between(0, most);
    }

    @Property(seed = "1", tries = 100, edgeCases = EdgeCasesMode.NONE)
    void whatIsWrittenReadsBack(@ForAll("entries") List<Entry> entries) throws RecordingException {
        var recording = new InputRecording(entries);
        assertThat(InputRecording.parse(recording.text())).isEqualTo(recording);
    }

    @Test
    void noBreakSpacesPartWords() throws RecordingException {
        String clean = "playfield-input 1\nframe 1 tap a\n";
        assertThat(InputRecording.parse(clean.replace(' ', '\u00A0'))).isEqualTo(InputRecording.parse(clean));
    }
}
