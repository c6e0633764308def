package playfield.emulator.antic;

import static org.assertj.core.api.Assertions.assertThat;
import static playfield.emulator.atari.Bench.CODE;
import static playfield.emulator.atari.Bench.NMIEN;
import static playfield.emulator.atari.Bench.NMI_HANDLER;
import static playfield.emulator.atari.Bench.VSCROL;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import playfield.emulator.atari.AtariModel;
import playfield.emulator.atari.Bench;
import playfield.emulator.input.Input;
import playfield.emulator.input.Key;
import playfield.emulator.machine.Video.Beam;
import playfield.emulator.tv.VideoStandard;

class TimingTest {
    private static final int VCOUNT = 0xD40B;
    private static final int NMIST = 0xD40F;

    private final Bench bench = new Bench();

    @ParameterizedTest(name = "{0} from cycle {1}")
    @CsvSource({
        "8D 0A D4, 70, 20, 106",
        "8D 0A D4, 100, 20, 106",
        "8D 0A D4, 101, 21, 106",
        "8D 0A D4, 20, 20, 106",
        "8D 0A D4, 21, 20, 107",
        "EE 0A D4, 70, 20, 107",
        "EE 0A D4, 98, 20, 107",
        "EE 0A D4, 99, 21, 106"
    })
    void theNopAfterWsyncEnds(String write, int start, int line, int cycle) {
        bench.at(20, start).start(write + "EA");
        bench.atari.step();
        bench.atari.step();
        assertThat(bench.video.beam()).isEqualTo(new Beam(line, cycle));
    }

    @ParameterizedTest
    @CsvSource({
        "PAL, 7, 110, 3",
        "PAL, 7, 111, 4",
        "PAL, 311, 111, 156",
        "PAL, 311, 112, 0",
        "NTSC, 261, 111, 131",
        "NTSC, 261, 112, 0"
    })
    void vcountStepsInCycle111(VideoStandard standard, int line, int cycle, int vcount) {
        Bench tv = new Bench(AtariModel.ATARI_800XL, standard, Optional.empty());
        assertThat(tv.at(line, cycle).atari.peek(VCOUNT + 0x70)).isEqualTo(vcount);
    }

    @ParameterizedTest
    @CsvSource({"14, 100, 0x1F", "15, 6, 0x1F", "15, 7, 0x9F", "248, 6, 0x9F", "248, 7, 0x5F"})
    void theStatusShowsTheLatestCauseEvenWhenDisabled(int line, int cycle, int status) {
        assertThat(bench.list("F0").at(line, cycle).atari.peek(NMIST)).isEqualTo(status);
    }

    @ParameterizedTest
    @CsvSource({"7, 0x5F", "8, 0x1F"})
    void aResetOfTheStatusLosesToItsCause(int cycle, int status) {
        assertThat(bench.at(248, cycle).poke(NMIST, 0).atari.peek(NMIST)).isEqualTo(status);
    }

    /** NOPs run from the write on; the handler starts seven cycles after the CPU turns to it. */
    @ParameterizedTest(name = "{0} to {1} in cycle {2}")
    @CsvSource({
        "0, 0x40, 6, 17",
        "0, 0x40, 5, 18",
        "0, 0x40, 7, 18",
        "0, 0x40, 8, -1",
        "0x40, 0, 6, -1",
        "0x40, 0, 7, 18"
    })
    void theInterruptIsDecidedByCycle8(int before, int after, int cycle, int handlerStart) {
        bench.poke(NMIEN, before).at(248, cycle).poke(NMIEN, after).start("EA".repeat(20));
        bench.atari.setBreakpoint(NMI_HANDLER, true);
        bench.frame();
        assertThat(bench.video.beam().line() == 248 ? bench.video.beam().cycle() : -1)
                .isEqualTo(handlerStart);
    }

    @Test
    void anInterruptDuringWsyncWaitsForOneMoreInstruction() {
        bench.poke(NMIEN, 0x40).at(247, 105).start("8D 0A D4 EA EA");
        bench.atari.setBreakpoint(NMI_HANDLER, true);
        bench.frame();
        assertThat(bench.video.beam()).isEqualTo(new Beam(248, 113));
    }

    @Test
    void aWaitWithTheInterruptBitInterruptsOnEveryLine() {
        bench.list("C1 00 10").poke(NMIEN, 0x80).atari.setBreakpoint(NMI_HANDLER, true);
        for (int line = 8; line < 248; line++) {
            assertThat(bench.frame().video.beam().line()).isEqualTo(line);
        }
    }

    @ParameterizedTest
    @CsvSource({"5, 0x9F", "6, 0x1F"})
    void vscrolDecidesTheInterruptByCycle5(int cycle, int status) {
        bench.list("6F 00 20 F0")
                .poke(VSCROL, 0)
                .at(8, 9)
                .poke(VSCROL, 7)
                .at(11, cycle)
                .poke(VSCROL, 2);
        assertThat(bench.at(11, 100).atari.peek(NMIST)).isEqualTo(status);
    }

    @Test
    void resetStopsDmaAndInterrupts() {
        bench.list("42 00 20").poke(NMIEN, 0xC0).at(100, 0).atari.setPc(CODE);
        bench.atari.controls().orElseThrow().apply(new Input.KeyChange(Key.RESET, true));
        assertThat(bench.atari.anticState().dmactl()).isZero();
        assertThat(bench.atari.anticState().nmien()).isZero();
        assertThat(bench.atari.pc()).isEqualTo(0xC000);
    }
}
