package playfield.emulator.os;

import static org.assertj.core.api.Assertions.assertThat;
import static playfield.emulator.media.MediaFiles.hex;
import static playfield.emulator.os.Documented.APPMHI;
import static playfield.emulator.os.Documented.ATACHR;
import static playfield.emulator.os.Documented.DINDEX;
import static playfield.emulator.os.Documented.DRAW;
import static playfield.emulator.os.Documented.FILDAT;
import static playfield.emulator.os.Documented.FILL;
import static playfield.emulator.os.Documented.MEMTOP;
import static playfield.emulator.os.Documented.OK;
import static playfield.emulator.os.Documented.SAVMSC;
import static playfield.emulator.os.Documented.SDLSTL;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScreenTest {
    private final Computer computer = Computer.idle();
    private final Channel screen = new Channel(computer, 6);

    /** The memory that each mode takes, with and without a text window, is from the table in Atari's manuals. */
    @ParameterizedTest
    @CsvSource({
        "0, 992, 992, BC40", "1, 674, 672, BD80", "2, 424, 420, BE70", "3, 434, 432, BE70",
        "4, 694, 696, BD80", "5, 1174, 1176, BBA0", "6, 2174, 2184, B7E0", "7, 4190, 4200, B060",
        "8, 8112, 8138, A150", "9, 8138, 8138, A150", "10, 8138, 8138, A150", "11, 8138, 8138, A150",
        "12, 1154, 1152, BBA0", "13, 664, 660, BD80", "14, 4270, 4296, B060", "15, 8112, 8138, A150",
    })
    void eachModeLiesWhereProgramsExpect(int mode, int split, int whole, String picture) {
        assertThat(screen.graphics(mode)).isEqualTo(OK);
        assertThat(0xC000 - computer.word(SDLSTL)).isEqualTo(split);

        screen.graphics(mode + 16);
        assertThat(0xC000 - computer.word(SDLSTL)).isEqualTo(whole);
        assertThat(computer.word(MEMTOP)).isEqualTo(computer.word(SDLSTL) - 1);
        assertThat(computer.word(SAVMSC)).isEqualTo(Integer.parseInt(picture, 16));
    }

    @ParameterizedTest
    @CsvSource({
        "3, 40, 24, 3",
        "4, 80, 48, 1",
        "5, 80, 48, 2",
        "6, 160, 96, 1",
        "7, 160, 96, 3",
        "8, 320, 192, 1",
        "9, 80, 192, 15",
        "11, 80, 192, 7",
        "14, 160, 192, 1",
        "15, 160, 192, 2",
    })
    void theLastPixelShowsInTheCornerOfThePicture(int mode, int width, int height, int colour) {
        screen.graphics(mode + 16);
        byte[] before = computer.runFrames(3).picture();

        assertThat(screen.plot(width - 1, height - 1, colour)).isEqualTo(OK);

        byte[] after = computer.runFrames(2).picture();
        int left = 8 + 320 - 320 / width;
        int top = 24 + 192 - 192 / height;
        assertThat(Arrays.mismatch(before, after)).isEqualTo(top * 336 + left);
        assertThat(screen.locate(width - 1, height - 1)).isEqualTo(colour);
        assertThat(screen.locate(width - 2, height - 1)).isZero();
        assertThat(screen.plot(width, 0, colour)).isEqualTo(141);
        assertThat(screen.plot(0, height, colour)).isEqualTo(141);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 12, 13})
    void textModesStoreScreenCodesAndReadBackAtascii(int mode) {
        screen.graphics(mode + 16);
        screen.moveTo(0, 0);

        screen.print("A a\u0001\u00C1");

        assertThat(computer.bytes(computer.word(SAVMSC), 5)).isEqualTo(hex("21 00 61 41 A1"));
        assertThat(IntStream.range(0, 5).map(x -> screen.locate(x, 0))).containsExactly(65, 32, 97, 1, 0xC1);
    }

    @Property(tries = 25, seed = "8")
    void aLineHasOnePixelForEachStepAndKeepsToItsCourse(
            @ForAll @IntRange(max = 319) int x0,
            @ForAll @IntRange(max = 191) int y0,
            @ForAll @IntRange(max = 319) int x1,
            @ForAll @IntRange(max = 191) int y1) {
        screen.graphics(8 + 16);
        screen.plot(x0, y0, 1);

        assertThat(screen.lineTo(DRAW, x1, y1, 1)).isEqualTo(OK);

        int steps = Math.max(Math.abs(x1 - x0), Math.abs(y1 - y0));
        int[] pixels = BitSet.valueOf(computer.bytes(computer.word(SAVMSC), 7680)).stream()
                .map(bit -> bit ^ 7)
                .toArray();
        assertThat(pixels).hasSize(steps + 1).contains(y0 * 320 + x0, y1 * 320 + x1);
        for (int pixel : pixels) {
            int offCourse = (pixel % 320 - x0) * (y1 - y0) - (pixel / 320 - y0) * (x1 - x0);
            assertThat(2 * Math.abs(offCourse)).isLessThanOrEqualTo(steps);
        }
    }

    @Test
    void aFillRunsRightAsFarAsTheNextPixel() {
        screen.graphics(3);
        screen.plot(6, 0, 1);
        screen.lineTo(DRAW, 6, 3, 1);
        screen.plot(1, 0, 2);
        computer.poke(FILDAT, 3);

        screen.lineTo(FILL, 1, 3, 2);

        assertThat(IntStream.range(0, 8).map(x -> screen.locate(x, 2))).containsExactly(0, 2, 3, 3, 3, 3, 1, 0);
    }

    @Test
    void aPictureIsKeptOnlyWhenAskedFor() {
        screen.graphics(7);
        screen.plot(5, 5, 2);

        screen.graphics(7 + 32);
        assertThat(screen.locate(5, 5)).isEqualTo(2);
        screen.graphics(7);
        assertThat(screen.locate(5, 5)).isZero();
    }

    @Test
    void aModeThatWouldCoverTheProgramIsRefused() {
        computer.pokeWord(APPMHI, 0xB000);
        computer.poke(0xA200, 0x55);

        assertThat(screen.graphics(8)).isEqualTo(147);
        assertThat(computer.peek(DINDEX)).isZero();
        assertThat(computer.peek(0xA200)).isEqualTo(0x55);
    }

    @Test
    void theUnofficialAddressesOpenPlotDrawAndRead() {
        computer.call(0xEF9C, 7, 0, 0);
        computer.poke(ATACHR, 3);
        computer.call(0xF1D8, 0, 0, 0);
        screen.moveTo(5, 0);
        computer.call(0xF9C2, 0, 0, 0);

        assertThat(computer.bytes(0xB060, 2)).isEqualTo(hex("FF F0"));
        computer.call(0xF18F, 0, 0, 0);
        assertThat(computer.atari.register("a")).isEqualTo(3);
    }

    @ParameterizedTest
    @ValueSource(ints = {0xE000, 0xCC00})
    void everyGlyphOfACharacterSetIsDifferent(int set) {
        assertThat(IntStream.range(0, 128).mapToObj(code -> computer.text(set + 8 * code, 8)))
                .doesNotHaveDuplicates()
                .startsWith("\0".repeat(8));
    }
}
