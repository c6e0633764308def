package playfield.emulator.antic;

import static org.assertj.core.api.Assertions.assertThat;
import static playfield.emulator.atari.Bench.DMACTL;
import static playfield.emulator.atari.Bench.GRAFM;
import static playfield.emulator.atari.Bench.HPOSM0;
import static playfield.emulator.atari.Bench.HSCROL;
import static playfield.emulator.atari.Bench.SCREEN;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import playfield.emulator.atari.Bench;

class DmaTest {
    private final Bench bench = new Bench();

    private static String line(String start) {
        return start + ".".repeat(114 - start.length());
    }

    @Test
    void aBlankLineHasOnlyRefreshes() {
        assertThat(bench.dma(100)).isEqualTo(line(".".repeat(25) + "R...".repeat(9)));
    }

    @Test
    void theFirstRowOfTextLeavesRoomForOneRefresh() {
        assertThat(bench.list("42 00 20").poke(DMACTL, 0x2E).dma(8))
                .isEqualTo(line("MDPPPPDD..........S." + "SG".repeat(39) + "RG"));
    }

    @Test
    void laterRowsOfTextFetchOnlyGlyphs() {
        assertThat(bench.list("42 00 20").dma(9))
                .isEqualTo(line(".".repeat(21) + "G.G." + "GRG.".repeat(9) + "G.".repeat(20)));
    }

    @ParameterizedTest(name = "instruction {0}, DMACTL {1}, HSCROL {2}")
    @CsvSource({
        "4F, 0x21, 0, 28, 32, 32",
        "4F, 0x22, 0, 20, 40, 40",
        "4F, 0x23, 0, 12, 47, 48",
        "4A, 0x22, 0, 20, 20, 20",
        "48, 0x22, 0, 20, 10, 10",
        "46, 0x21, 0, 26, 16, 16",
        "5F, 0x21, 5, 22, 40, 40",
        "5F, 0x22, 15, 19, 44, 48",
        "4F, 0x22, 15, 20, 40, 40"
    })
    void fetchesStopAtTheEdgeButTheCounterGoesOn(
            String instruction, int dmactl, int hscrol, int first, int fetches, int bytes) {
        String chart = bench.list(instruction + "00 20")
                .poke(DMACTL, dmactl)
                .poke(HSCROL, hscrol)
                .dma(8);
        assertThat(chart.indexOf('S')).isEqualTo(first);
        assertThat(chart.chars().filter(use -> use == 'S')).hasSize(fetches);
        assertThat(bench.atari.anticState().memoryScan()).isEqualTo(SCREEN + bytes);
    }

    @Test
    void theCpuGetsEveryCycleThatIsNotStolen() {
        bench.frame();
        assertThat(bench.atari.cycles() - bench.atari.cpuCycles()).isEqualTo(312 * 9);
    }

    @ParameterizedTest
    @CsvSource({"16, 16", "17, 18"})
    void aWidthChangeMustComeTwoCyclesBeforeTheStart(int cycle, int bytes) {
        bench.list("4A 00 20").at(8, cycle).poke(DMACTL, 0x21).frame();
        assertThat(bench.atari.anticState().memoryScan()).isEqualTo(SCREEN + bytes);
    }

    @ParameterizedTest
    @CsvSource({"7, 113, D", "8, 0, ."})
    void theListMustBeEnabledOnTheLineBefore(int line, int cycle, char use) {
        bench.list("70").poke(DMACTL, 0).at(line, cycle).poke(DMACTL, 0x22);
        assertThat(bench.dma(8).charAt(1)).isEqualTo(use);
    }

    @Test
    void aStopThatMissesLetsFetchesRunIntoTheNextLine() {
        bench.list("5E 00 20 1E")
                .poke(DMACTL, 0x21)
                .at(8, 79)
                .poke(HSCROL, 2)
                .at(8, 108)
                .poke(HSCROL, 0);
        assertThat(bench.dma(9)).startsWith(".DS.S.S.S.S.S.S.S.S.S.");
        assertThat(bench.atari.anticState().memoryScan()).isEqualTo(SCREEN + 47 + 50);
    }

    @ParameterizedTest
    @CsvSource({"8, 10", "10, 24"})
    void aSlowModeCatchesTheLastPulseOfAScrolledFastOne(int hscrol, int fetches) {
        String chart = bench.list("5E 00 20 08").poke(HSCROL, hscrol).dma(9);
        assertThat(chart.chars().filter(use -> use == 'S').count()).isBetween((long) fetches - 1, (long) fetches);
    }

    @Test
    void aFetchPastTheEdgeTakesWhatTheCpuReads() {
        bench.list("57 00 20").poke(DMACTL, 0x23).poke(HSCROL, 2);
        bench.poke(HPOSM0, "DA DB DC DD").poke(GRAFM, 0xAA);
        // The glyph due in cycle 106 is the high byte of the load's address.
        bench.at(9, 104).poke(0xD01E, 0).start("AD 00 50").atari.runUntil(bench.atari.cycles() + 8);
        assertThat(bench.atari.gtiaState().missiles())
                .extracting(missile -> missile.playfieldHits() & 1)
                .containsExactly(0, 1, 0, 1);
    }
}
