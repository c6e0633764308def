package playfield.emulator.loader;

import static org.assertj.core.api.Assertions.assertThat;
import static playfield.emulator.media.MediaFiles.hex;

import java.util.Map;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import playfield.emulator.atari.Atari;
import playfield.emulator.atari.Bench;
import playfield.emulator.machine.Stop;
import playfield.emulator.media.Executable;
import playfield.emulator.media.MediaException;

/** There is no OS here: all that the loader needs of one is a call to SIOV. */
class ExecutableLoaderTest {
    private static final String RUN_2000 = "E002 E102 0020";
    private static final String INIT_2000 = "E202 E302 0020";

    private final Bench bench = new Bench();
    private final Atari atari = bench.atari;

    private void boot(String segments, LoadOptions options) throws MediaException {
        atari.insert(Executable.parse(hex("FFFF" + segments)), options);
        assertThat(atari.programStartedAt()).isEmpty();
        bench.start("20 59 E4");
        assertThat(atari.runFrame()).isEqualTo(Stop.PROGRAM_STARTED);
        assertThat(atari.programStartedAt()).hasValue(atari.cycles());
    }

    private void run(String segments) throws MediaException {
        boot(segments, LoadOptions.NONE);
        assertThat(atari.runFrame()).isEqualTo(Stop.PROGRAM_RETURNED);
    }

    @Test
    void runadWaitsForTheWholeFile() throws MediaException {
        boot(RUN_2000 + "0030 0030 2A 0020 0020 60", LoadOptions.NONE);
        assertThat(atari.pc()).isEqualTo(0x2000);
        assertThat(atari.peek(0x3000)).isEqualTo(0x2A);
    }

    @Test
    void withNoRunadTheFirstSegmentRuns() throws MediaException {
        boot("0030 0030 60 0020 0020 60", LoadOptions.NONE);
        assertThat(atari.pc()).isEqualTo(0x3000);
    }

    @Test
    void eachInitadRunsOnceBeforeTheNextSegmentLoadsOverIt() throws MediaException {
        run("0020 0220 E680 60" + INIT_2000 + "0030 0030 00" + "0120 0120 81" + INIT_2000 + "0120 0120 82" + RUN_2000);
        assertThat(new int[] {atari.peek(0x80), atari.peek(0x81), atari.peek(0x82)})
                .containsExactly(1, 1, 1);
    }

    @Test
    void segmentsLoadIntoTheBankThatIsSwitchedIn() throws MediaException {
        String portBOutput = "03D3 03D3 38 01D3 01D3 FF 03D3 03D3 3C";
        run("0020 0020 60" + portBOutput + "01D3 01D3 E3 0040 0040 11 01D3 01D3 FF 0040 0040 22");
        assertThat(atari.peek(0x4000)).isEqualTo(0x22);
        assertThat(bench.poke(0xD301, 0xE3).atari.peek(0x4000)).isEqualTo(0x11);
    }

    @Test
    void optionsActAfterTheLastSegment() throws MediaException {
        boot("0020 0120 6060" + RUN_2000, new LoadOptions(OptionalInt.of(0x2001), Map.of(0x2000, 0xEA)));
        assertThat(atari.pc()).isEqualTo(0x2001);
        assertThat(atari.peek(0x2000)).isEqualTo(0xEA);
    }

    @Test
    void leavingThroughDosvecIsAReturnAndTheMachineIdles() throws MediaException {
        run("0020 0220 6C0A00");
        assertThat(atari.runFrame()).isEqualTo(Stop.FRAME_END);
    }

    @Test
    void anInitadRoutineThatLeavesThroughDosvecEndsTheLoad() throws MediaException {
        run("0020 0220 6C0A00" + INIT_2000 + "0030 0030 60 E002 E102 0030");

        assertThat(atari.peek(0x3000)).isZero();
    }

    @Test
    void aSaveStateInMidLoadCarriesTheRestOfTheFile() throws MediaException {
        boot("0020 0220 E680 60" + INIT_2000 + "0120 0120 81", LoadOptions.NONE);
        Atari other = new Bench().atari;
        other.loadState(atari.saveState());
        assertThat(other.runFrame()).isEqualTo(Stop.PROGRAM_RETURNED);
        assertThat(other.peek(0x81)).isEqualTo(1);
    }
}
