package playfield.emulator.gtia;

import static org.assertj.core.api.Assertions.assertThat;
import static playfield.emulator.atari.Bench.COLBK;
import static playfield.emulator.atari.Bench.GRAFM;
import static playfield.emulator.atari.Bench.GRAFP0;
import static playfield.emulator.atari.Bench.HPOSM0;
import static playfield.emulator.atari.Bench.HPOSP0;
import static playfield.emulator.atari.Bench.PRIOR;
import static playfield.emulator.atari.Bench.SCREEN;

import java.util.Arrays;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import playfield.emulator.atari.AtariModel;
import playfield.emulator.atari.Bench;
import playfield.emulator.tv.VideoStandard;

class ColoursTest {
    private final Bench bench = new Bench();

    /** The playfield is background, PF0, PF1 and PF2, under player 0 and then under player 2. */
    @ParameterizedTest
    @CsvSource({"1, pppprrrr", "2, ppppr012", "4, p012r012", "8, p01pr01r", "5, p  2rrr"})
    void priorityOrdersPlayersAndPlayfields(int prior, String pixels) {
        bench.list("4E 00 20").fill(SCREEN, 40, 0x1B).poke(HPOSP0, "40 00 44").poke(GRAFP0, "F0 00 F0");
        assertThat(bench.poke(PRIOR, prior).frame().layers(8, 0x40, 8).strip()).isEqualTo(pixels);
    }

    @Test
    void withNoPriorityColoursMix() {
        bench.list("4E 00 20")
                .fill(SCREEN, 40, 0xAA)
                .poke(HPOSP0, 0x40)
                .poke(GRAFP0, 0x80)
                .frame();
        assertThat(bench.colours(8, 0x40, 1)).containsExactly(0x10 | 0x6E);
    }

    @ParameterizedTest
    @CsvSource({"0x01, 0x10", "0x21, 0x30"})
    void playersBlendInPairsOnRequest(int prior, int colour) {
        bench.poke(HPOSP0, "40 40").poke(GRAFP0, "80 80").poke(PRIOR, prior).frame();
        assertThat(bench.colours(8, 0x40, 1)).containsExactly(colour);
    }

    @Test
    void theFifthPlayerHasPf3AndCoversThePlayfield() {
        bench.list("4E 00 20")
                .fill(SCREEN, 40, 0x55)
                .poke(HPOSM0, 0x40)
                .poke(GRAFM, 3)
                .poke(PRIOR, 0x14)
                .frame();
        assertThat(bench.layers(8, 0x3F, 4)).isEqualTo("0330");
    }

    @Test
    void litPixelsShineThroughAPlayer() {
        bench.list("4F 00 20")
                .fill(SCREEN, 40, 0x80)
                .poke(HPOSP0, 0x40)
                .poke(GRAFP0, 0x80)
                .frame();
        assertThat(bench.colours(8, 0x40, 2)).containsExactly(0x1E, 0x10);
    }

    @ParameterizedTest
    @CsvSource({"0x40, 0x90, 0x90, 0x95", "0xC0, 0x06, 0x00, 0x56"})
    void sixteenShadesOrHues(int prior, int background, int zero, int five) {
        bench.list("4F 00 20")
                .poke(SCREEN, 0x05)
                .poke(COLBK, background)
                .poke(PRIOR, prior)
                .frame();
        assertThat(bench.colours(8, 0x30, 8)).containsExactly(zero, zero, zero, zero, five, five, five, five);
    }

    @Test
    void nineColoursComeAClockLate() {
        bench.list("4F 00 20").poke(SCREEN, "13 47 8C").poke(PRIOR, 0x80).frame();
        assertThat(bench.layers(8, 0x30, 14)).isEqualTo("pqqss0033..00p");
    }

    @ParameterizedTest
    @CsvSource({"15, 2222", "16, 0123"})
    void aSpecialModeAtTheEndOfTheBlankLeavesHighResolutionOff(int cycle, String pixels) {
        bench.list("4F 00 20")
                .fill(SCREEN, 40, 0x1B)
                .poke(PRIOR, 0x40)
                .at(8, cycle)
                .poke(PRIOR, 0)
                .frame();
        assertThat(bench.layers(8, 0x40, 4)).isEqualTo(pixels);
    }

    @Test
    void aColourChangesInMidLineAndLosesItsLowBit() {
        bench.at(50, 64).poke(COLBK, 0x35).frame();
        assertThat(bench.colours(50, 0x80, 4)).containsExactly(0x90, 0x90, 0x34, 0x34);
    }

    @Test
    void aPartialFrameIsNewAsFarAsTheBeam() {
        bench.frame().poke(COLBK, 0x34).at(50, 64);
        var pixels = new byte[Frames.WIDTH * Frames.HEIGHT];
        bench.video.copyPartialFrame(pixels);
        int beam = (50 - Frames.FIRST_LINE) * Frames.WIDTH + 2 * (0x80 - Frames.FIRST_CLOCK);
        assertThat(Arrays.copyOf(pixels, beam)).containsOnly(0x34);
        assertThat(Arrays.copyOfRange(pixels, beam, pixels.length)).containsOnly(0x90);
    }

    @ParameterizedTest
    @CsvSource({"PAL, 0x01", "NTSC, 0x0F"})
    void eachStandardHasItsRegisterAndItsPalette(VideoStandard standard, int pal) {
        var tv = new Bench(AtariModel.ATARI_800XL, standard, Optional.empty());
        int[] palette = tv.video.palette();
        assertThat(tv.atari.peek(0xD014)).isEqualTo(pal);
        assertThat(palette).startsWith(0xFF000000, 0xFF111111);
        assertThat(strongestOfRgb(palette[0x34])).isEqualTo('R');
        assertThat(strongestOfRgb(palette[0xC4])).isEqualTo('G');
        assertThat(strongestOfRgb(palette[0x94])).isEqualTo('B');
    }

    private static char strongestOfRgb(int colour) {
        int red = colour >> 16 & 0xFF;
        int green = colour >> 8 & 0xFF;
        int blue = colour & 0xFF;
        return red > Math.max(green, blue) ? 'R' : green > blue ? 'G' : 'B';
    }
}
