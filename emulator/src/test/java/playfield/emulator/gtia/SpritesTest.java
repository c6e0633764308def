package playfield.emulator.gtia;

import static org.assertj.core.api.Assertions.assertThat;
import static playfield.emulator.atari.Bench.DMACTL;
import static playfield.emulator.atari.Bench.GRACTL;
import static playfield.emulator.atari.Bench.GRAFM;
import static playfield.emulator.atari.Bench.GRAFP0;
import static playfield.emulator.atari.Bench.HPOSM0;
import static playfield.emulator.atari.Bench.HPOSP0;
import static playfield.emulator.atari.Bench.PRIOR;
import static playfield.emulator.atari.Bench.SCREEN;
import static playfield.emulator.atari.Bench.SIZEP0;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import playfield.emulator.atari.Bench;

class SpritesTest {
    private static final int SIZEM = 0xD00C;
    private static final int VDELAY = 0xD01C;
    private static final int HITCLR = 0xD01E;
    private static final int PMBASE = 0xD407;
    private static final int P0PF = 0xD004;
    private static final int M0PL = 0xD008;
    private static final int P0PL = 0xD00C;

    private final Bench bench = new Bench().poke(HPOSP0, 0x40);

    @ParameterizedTest
    @CsvSource({"0, p.pp............", "1, pp..pppp........", "2, p.pp............", "3, pppp....pppppppp"})
    void aPlayerHasThreeWidths(int size, String pixels) {
        assertThat(bench.poke(GRAFP0, 0xB0).poke(SIZEP0, size).frame().layers(50, 0x40, 16))
                .isEqualTo(pixels);
    }

    @Test
    void missilesShareARegisterAndTheirPlayersColours() {
        bench.poke(HPOSM0, "40 44 48 4C")
                .poke(GRAFM, 0b11_10_01_11)
                .poke(SIZEM, 0b01_00_00_00)
                .frame();
        assertThat(bench.layers(50, 0x40, 17)).isEqualTo("pp...q..r...ssss.");
    }

    @ParameterizedTest
    @CsvSource({"0x1C, 0x4432, 0, p..", "0x0C, 0x4219, 0, pp.", "0x0C, 0x4219, 0x10, .pp"})
    void dmaFeedsAPlayer(int dmactl, int address, int vdelay, String fromLine50) {
        bench.poke(PMBASE, 0x40)
                .poke(address, 0x80)
                .poke(DMACTL, dmactl)
                .poke(GRACTL, 3)
                .poke(VDELAY, vdelay)
                .frame();
        assertThat(bench.layers(50, 0x40, 1) + bench.layers(51, 0x40, 1) + bench.layers(52, 0x40, 1))
                .isEqualTo(fromLine50);
    }

    @Test
    void withoutAnticsDmaAPlayerTakesWhatIsOnTheBus() {
        bench.list("00").poke(GRACTL, 2).at(8, 0).start("EA AD 00 01").atari.runUntil(bench.atari.cycles() + 20);
        assertThat(bench.atari.gtiaState().players().get(0).graphics()).isEqualTo(0xAD);
    }

    @ParameterizedTest
    @CsvSource({"28, ., p", "30, p, p", "89, p, p", "90, p, ."})
    void aPlayerMovedInMidLineShowsTwice(int cycle, String atOld, String atNew) {
        bench.poke(GRAFP0, 0x80).at(50, cycle).poke(HPOSP0, 0xB8).frame();
        assertThat(bench.layers(50, 0x40, 1)).isEqualTo(atOld);
        assertThat(bench.layers(50, 0xB8, 1)).isEqualTo(atNew);
    }

    @Test
    void aSecondImageIsOredIntoWhatIsLeftOfTheFirst() {
        bench.poke(GRAFP0, 0x81).poke(SIZEP0, 1).at(50, 30).poke(HPOSP0, 0x44).frame();
        assertThat(bench.layers(50, 0x40, 21)).isEqualTo("pp..pp........pp..pp.");
    }

    @ParameterizedTest
    @CsvSource({"0, pp.p.p.p........", "1, pp..pp..pp..pp..", "2, pppppppppppppppp"})
    void aSizeChangeActsInMidImageAndCanLockTheShifter(int size, String pixels) {
        bench.poke(HPOSP0, 0x60)
                .poke(GRAFP0, 0xAA)
                .poke(SIZEP0, 3)
                .at(50, 47)
                .poke(SIZEP0, size)
                .frame();
        assertThat(bench.layers(50, 0x60, 16)).isEqualTo(pixels);
    }

    @Test
    void collisionsLatchUntilCleared() {
        bench.list("4E 00 20")
                .poke(SCREEN + 4, 0x70)
                .poke(HPOSP0, "40 41 50 00 40")
                .poke(GRAFP0, "C0 80 FF 00 02")
                .frame();
        assertThat(bench.atari.peek(P0PF)).isEqualTo(0b0101);
        assertThat(bench.atari.peek(P0PL)).isEqualTo(0b0010);
        assertThat(bench.atari.peek(P0PL + 1)).isEqualTo(0b0001);
        assertThat(bench.atari.peek(P0PL + 2)).isZero();
        assertThat(bench.atari.peek(M0PL)).isEqualTo(0b0001);
        assertThat(bench.poke(HITCLR, 0).atari.peek(P0PF)).isZero();
    }

    @ParameterizedTest
    @CsvSource({"0x21, 0", "0x22, 2", "0xDD, 2", "0xDE, 0"})
    void nothingCollidesInTheHorizontalBlank(int position, int hits) {
        bench.poke(HPOSP0, position)
                .poke(HPOSP0 + 1, position)
                .poke(GRAFP0, "80 80")
                .frame();
        assertThat(bench.atari.peek(P0PL)).isEqualTo(hits);
    }

    @ParameterizedTest
    @CsvSource({"0x00, 0x00, 0", "0x00, 0x40, 4", "0x40, 0xFF, 0", "0x80, 0x55, 2", "0xC0, 0xFF, 0"})
    void whatCollidesOnAHighResolutionLine(int prior, int data, int hits) {
        bench.list("4F 00 20")
                .fill(SCREEN, 40, data)
                .poke(PRIOR, prior)
                .poke(GRAFP0, 0x80)
                .frame();
        assertThat(bench.atari.peek(P0PF)).isEqualTo(hits);
    }

    @ParameterizedTest
    @CsvSource({"4E, 0", "4F, 2"})
    void highResolutionOnTheLastLineOpensTheVerticalBlank(String instruction, int hits) {
        bench.list(instruction + "00 20").at(8, 101).poke(DMACTL, 0x02);
        bench.at(250, 0).poke(HPOSP0 + 1, 0x40).poke(GRAFP0, "80 80").frame();
        assertThat(bench.atari.peek(P0PL)).isEqualTo(hits);
    }
}
