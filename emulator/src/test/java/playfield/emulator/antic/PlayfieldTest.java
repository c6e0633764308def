package playfield.emulator.antic;

import static org.assertj.core.api.Assertions.assertThat;
import static playfield.emulator.atari.Bench.CHBASE;
import static playfield.emulator.atari.Bench.DMACTL;
import static playfield.emulator.atari.Bench.FONT;
import static playfield.emulator.atari.Bench.HSCROL;
import static playfield.emulator.atari.Bench.LIST;
import static playfield.emulator.atari.Bench.SCREEN;
import static playfield.emulator.atari.Bench.VSCROL;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import playfield.emulator.Code;
import playfield.emulator.atari.Bench;

class PlayfieldTest {
    private static final int CHACTL = 0xD401;

    private final Bench bench = new Bench();

    /** A bitmap's first byte, and the first row of glyph 1, are %00011011. */
    @ParameterizedTest(name = "mode {0}")
    @CsvSource({
        "4, 0x01, .012, 8",
        "4, 0x81, .013, 8",
        "5, 0x01, .012, 16",
        "6, 0x01, ...00.00, 8",
        "6, 0x81, ...22.22, 8",
        "7, 0xC1, ...33.33, 16",
        "8, 0x1B, ....000011112222, 8",
        "9, 0x1B, ......0000..0000, 4",
        "A, 0x1B, ..001122, 4",
        "B, 0x1B, ...00.00, 2",
        "C, 0x1B, ...00.00, 1",
        "D, 0x1B, .012, 2",
        "E, 0x1B, .012, 1"
    })
    void lowResolutionModes(String mode, int data, String pixels, int height) {
        bench.list("4" + mode + "00 20")
                .poke(SCREEN, data)
                .fill(FONT + 8, 8, 0x1B)
                .frame();
        assertThat(bench.layers(8 + height - 1, 0x30, pixels.length())).isEqualTo(pixels);
        assertThat(bench.layers(8 + height, 0x30, pixels.length())).matches("\\.+");
    }

    @Test
    void highResolutionHasOneHueAndTwoLuminances() {
        bench.list("4F 00 20").poke(SCREEN, 0x60).frame();
        assertThat(bench.colours(8, 0x2F, 6)).containsExactly(0x90, 0x90, 0x70, 0x7E, 0x7E, 0x70);
    }

    /** The glyph's rows are 1 to 8. */
    @ParameterizedTest(name = "mode {0}, name {1}, CHACTL {2}")
    @CsvSource({
        "2, 0x01, 3, 01 02 03 04 05 06 07 08",
        "2, 0x81, 1, 00 00 00 00 00 00 00 00",
        "2, 0x81, 2, FE FD FC FB FA F9 F8 F7",
        "2, 0x81, 3, FF FF FF FF FF FF FF FF",
        "2, 0x01, 4, 08 07 06 05 04 03 02 01",
        "3, 0x01, 0, 01 02 03 04 05 06 07 08 00 00",
        "3, 0x61, 0, 00 00 03 04 05 06 07 08 01 02"
    })
    void textIsStyled(String mode, int name, int chactl, String rows) {
        bench.list("4" + mode + "00 20").poke(SCREEN, name).poke(CHACTL, chactl);
        bench.poke(FONT + 8 * (name & 0x7F), "01 02 03 04 05 06 07 08").frame();
        byte[] expected = Code.bytes(rows);
        for (int row = 0; row < expected.length; row++) {
            assertThat(bench.litPixels(8 + row, 0x30)).as("row %d", row).isEqualTo(expected[row] & 0xFF);
        }
    }

    @ParameterizedTest
    @CsvSource({"0x20, 0", "0x21, 128", "0x22, 160", "0x23, 168"})
    void theWidthIsCentred(int dmactl, int clocks) {
        String border = ".".repeat((168 - clocks) / 2);
        bench.list("4E 00 20").fill(SCREEN, 48, 0x55).poke(DMACTL, dmactl).frame();
        assertThat(bench.layers(8, 0x2C, 168)).isEqualTo(border + "0".repeat(clocks) + border);
    }

    @ParameterizedTest
    @CsvSource({"0, ..012.....", "1, ..2012....", "5, ..22222012"})
    void horizontalScrollMovesAWiderLineBehindTheBorder(int hscrol, String pixels) {
        bench.list("5E 00 20")
                .poke(SCREEN, "FF FF FF FF 6C")
                .poke(HSCROL, hscrol)
                .frame();
        assertThat(bench.layers(8, 0x2E, 10)).isEqualTo(pixels);
    }

    @Test
    void verticalScrollTakesRowsFromTheFirstLineAndGivesThemToTheLast() {
        bench.list("62 00 20 02")
                .poke(VSCROL, 6)
                .poke(FONT, "01 02 03 04 05 06 07 08")
                .frame();
        assertThat(IntStream.range(8, 18).map(line -> bench.litPixels(line, 0x30)))
                .containsExactly(7, 8, 1, 2, 3, 4, 5, 6, 7, 0);
    }

    @Test
    void theRowCounterWrapsSoThatABitmapLineCanBeStretched() {
        bench.list("6F 00 20").poke(VSCROL, 13).poke(SCREEN, 0xA5).frame();
        assertThat(bench.litPixels(11, 0x30)).isEqualTo(0xA5);
        assertThat(bench.litPixels(12, 0x30)).isZero();
    }

    @Test
    void theScreenWrapsWithinFourKilobytes() {
        bench.list("4F FF 2F").poke(SCREEN, 0xA5).poke(0x3000, 0xFF).frame();
        assertThat(bench.litPixels(8, 0x34)).isEqualTo(0xA5);
    }

    @Test
    void theListWrapsWithinOneKilobyte() {
        bench.list("20")
                .poke(0x13FE, "4F 00")
                .poke(0xD402, "FE 13")
                .poke(SCREEN, 0xA5)
                .frame();
        assertThat(bench.litPixels(8, 0x30)).isEqualTo(0xA5);
    }

    @Test
    void withoutItsDmaTheListRepeatsItsInstruction() {
        bench.list("4F 00 20")
                .poke(SCREEN + 80, 0xA5)
                .at(8, 101)
                .poke(DMACTL, 0x02)
                .frame();
        assertThat(bench.litPixels(10, 0x30)).isEqualTo(0xA5);
    }

    @Test
    void laterRowsComeFromTheLineBuffer() {
        bench.list("4A 00 20").poke(SCREEN, 0x55).at(8, 101).poke(SCREEN, 0xFF).frame();
        assertThat(bench.layers(11, 0x30, 2)).isEqualTo("00");
    }

    @Test
    void aStoreShowsOnlyIfItComesBeforeTheFetch() {
        bench.list("4F 00 20").at(8, 59).start("A9 FF 8D 00 20 8D 27 20").frame();
        assertThat(bench.litPixels(8, 0x30)).isZero();
        assertThat(bench.litPixels(8, 0xCC)).isEqualTo(0xFF);
    }

    @Test
    void aStoreInCycle0ChangesTheLinesInstruction() {
        bench.list("00 00 20")
                .poke(SCREEN, 0xA5)
                .at(7, 109)
                .start("A9 4F 8D 00 10")
                .frame();
        assertThat(bench.litPixels(8, 0x30)).isEqualTo(0xA5);
    }

    @Test
    void aNewCharacterSetIsUsedFromTwoCyclesOn() {
        bench.list("42 00 20")
                .fill(0x3400, 8, 0xFF)
                .at(9, 62)
                .poke(CHBASE, 0x34)
                .frame();
        assertThat(bench.litPixels(9, 0x84)).as("fetched in cycle 63").isZero();
        assertThat(bench.litPixels(9, 0x88)).isEqualTo(0xFF);
    }

    @Test
    void textRowsAreReadThroughTheDisplayList() {
        bench.list("42 00 20 70 0E 46 00 21")
                .poke(SCREEN, "28 E9 01 40")
                .poke(0x2100, "E7 2F")
                .frame();
        assertThat(bench.video.textRows()).containsExactly("Hi!♥" + " ".repeat(36), "GO" + " ".repeat(18));
    }

    @Test
    void theDebuggerSeesTheListInProgress() {
        AnticState state = bench.list("42 00 20 02").at(19, 105).atari.anticState();
        assertThat(state.dlist()).isEqualTo(LIST + 4);
        assertThat(state.instruction()).isEqualTo(2);
        assertThat(state.row()).isEqualTo(3);
        assertThat(state.memoryScan()).isEqualTo(SCREEN + 80);
        assertThat(state.waitingForVerticalBlank()).isFalse();
        assertThat(bench.at(30, 0).atari.anticState().waitingForVerticalBlank()).isTrue();
    }
}
