package playfield.emulator.os;

import static org.assertj.core.api.Assertions.assertThat;
import static playfield.emulator.os.Documented.DINDEX;
import static playfield.emulator.os.Documented.EOL;
import static playfield.emulator.os.Documented.GET_RECORD;
import static playfield.emulator.os.Documented.OK;
import static playfield.emulator.os.Documented.ROWCRS;
import static playfield.emulator.os.Documented.TEXT_WINDOW;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import playfield.emulator.input.Keystroke;

class EditorTest {
    private static final Map<String, String> CONTROLS = Map.ofEntries(
            Map.entry("⏎", EOL),
            Map.entry("⎋", "\u001B"),
            Map.entry("⇧", "\u001C"),
            Map.entry("⇩", "\u001D"),
            Map.entry("⇦", "\u001E"),
            Map.entry("⇨", "\u001F"),
            Map.entry("⌧", "}"),
            Map.entry("⌫", "~"),
            Map.entry("⇥", "\u007F"),
            Map.entry("⊖", "\u009C"),
            Map.entry("⊕", "\u009D"),
            Map.entry("⊢", "\u009F"),
            Map.entry("⌦", "\u00FE"),
            Map.entry("⎀", "\u00FF"));

    private final Computer computer = Computer.idle();
    private final Channel editor = new Channel(computer, 0);

    @BeforeEach
    void hideCursor() {
        computer.poke(0x2F0, 1);
    }

    private List<String> rowsAfter(String text) {
        editor.print(text.chars()
                .mapToObj(Character::toString)
                .map(character -> CONTROLS.getOrDefault(character, character))
                .collect(Collectors.joining()));
        return computer.runFrames(2).rows();
    }

    @ParameterizedTest
    @CsvSource({
        "One⏎Two, '  One/  Two'",
        "AB⇦⇦⇨x⇩y⇧z, '  Ax z/    y'",
        "ABC⌫⌫x, '  Ax'",
        "⌫A, '  A'",
        "A⇥B⇥C, '  A    B       C'",
        "AB⊢⏎⇥C, '  AB/    C'",
        "A⏎B⌧C, '  C'",
        "ABCD⇦⇦⇦⌦, '  ACD'",
        "ABCD⇦⇦⎀x, '  ABxCD'",
        "A⏎B⏎C⇧⊖, '  A/  C'",
        "A⏎B⊕x, '  A/  x/  B'",
        "A⎋⇦B, '  A←B'",
    })
    void controlCharactersEditTheScreen(String text, String rows) {
        assertThat(String.join("/", rowsAfter(text)).replaceAll("/+$", "")).isEqualTo(rows);
    }

    @Test
    void aLongLinePushesTheNextOneDown() {
        assertThat(rowsAfter("⏎next⇧⇦⇦⇦⇦" + "x".repeat(40))).startsWith("  " + "x".repeat(38), "  xx", "  next");
    }

    @Test
    void deletingTheLastCharacterOfARowClosesTheGap() {
        assertThat(rowsAfter("x".repeat(39) + "⏎next⇧⇧⌦")).startsWith("  " + "x".repeat(38), "  next");
    }

    @Test
    void scrollingTakesAWholeLogicalLineOff() {
        List<String> rows = rowsAfter("x".repeat(50) + "⏎second" + "⏎".repeat(22) + "last");

        assertThat(rows.get(0)).isEqualTo("  second");
        assertThat(rows.get(22)).isEqualTo("  last");
    }

    @Test
    void inputLeavesOutThePromptAndTrailingSpaces() {
        editor.print("NAME?");
        editor.begin(GET_RECORD, 120);

        computer.type("adx\ba  \n");

        assertThat(computer.finish()).isEqualTo(OK);
        assertThat(editor.moved()).isEqualTo("ADA" + EOL);
        assertThat(computer.bytes(ROWCRS, 2)).containsExactly(1, 2);
    }

    @Test
    void returnOnAnEarlierLineEntersAllOfIt() {
        String line = "0123456789".repeat(6);
        editor.print(line + EOL);
        editor.begin(GET_RECORD, 120);

        computer.press(Keystroke.UP).type("\n").finish();

        assertThat(editor.moved()).isEqualTo(line + EOL);
    }

    @Test
    void theTextWindowScrollsByItself() {
        var screen = new Channel(computer, 6);
        screen.graphics(2);
        hideCursor();
        screen.print("BIG");

        assertThat(rowsAfter("1⏎2⏎3⏎4⏎5")).startsWith("BIG").endsWith("", "  2", "  3", "  4", "  5");
    }

    @ParameterizedTest
    @CsvSource({"2, 0", "18, 0", "34, 33"})
    void aNewModeShowsNoCursorAndClearsTheTextWindowUnlessItKeepsThePicture(int mode, byte left) {
        computer.pokeText(TEXT_WINDOW, "!".repeat(160));

        new Channel(computer, 6).graphics(mode);

        assertThat(computer.bytes(TEXT_WINDOW, 160)).containsOnly(left);
    }

    @Test
    void botscrGivesTheTextScreenAWindow() {
        computer.poke(0x2BF, 4);

        assertThat(rowsAfter("low").get(20)).isEqualTo("  low");
    }

    @Test
    void printingOverAWholePictureBringsTheTextScreenBack() {
        new Channel(computer, 6).graphics(8 + 16);

        assertThat(rowsAfter("back").get(0)).startsWith("  back");
        assertThat(computer.peek(DINDEX)).isZero();
    }

    @ParameterizedTest
    @ValueSource(ints = {0xF2B0, 0xF6A4})
    void theUnofficialAddressesPrint(int address) {
        assertThat(computer.call(address, 'A', 0, 0)).isEqualTo(OK);

        assertThat(computer.runFrames(2).rows()).startsWith("  A");
    }

    @Test
    void aCursorOffTheScreenIsAnError() {
        editor.moveTo(2, 24);

        assertThat(editor.print("A")).isEqualTo(141);
        assertThat(editor.print("A")).isEqualTo(OK);
    }
}
