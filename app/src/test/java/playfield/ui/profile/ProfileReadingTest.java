package playfield.ui.profile;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import playfield.assembler.result.Build;
import playfield.workspace.Programs;
import playfield.workspace.debug.Debugger;
import playfield.workspace.debug.Motion;
import playfield.workspace.profile.Meter;
import playfield.workspace.profile.Scope;
import playfield.workspace.profile.Stopwatch;

class ProfileReadingTest {
    @Test
    void theSharesOfAFrameSumToItsLength() {
        Debugger debugger = measured(Programs.example("rainbow"));
        Programs.runFrames(debugger, 6);
        ProfileReading reading = ProfileReading.of(Meter.in(debugger), Scope.LAST_FRAME);
        assertThat(reading.caption())
                .isEqualTo("Cycles in frame " + (debugger.machine().frames() - 1));
        assertThat(reading.shares()).extracting(ProfileReading.Share::name).contains("Main", "VBI", "DLI", "Stolen");
        assertThat(reading.shares().stream()
                        .mapToLong(ProfileReading.Share::cycles)
                        .sum())
                .isEqualTo(35_568);
    }

    @Test
    void aMachineWithNoFramesGivesTotalsInEveryScope() {
        Debugger debugger = measured(Programs.bare(".proc entry\n nop\n rts\n.endp\n"));
        Programs.go(debugger, Motion.RUN);
        ProfileReading reading = ProfileReading.of(Meter.in(debugger), Scope.WORST_FRAME);
        assertThat(reading.summary()).isEqualTo("Cycles in all: Main 8");
        assertThat(reading.worst()).isEmpty();
        assertThat(reading.rows()).extracting(ProfileReading.Row::share).containsExactly("100.0%");
    }

    @Test
    void aLapNamesOnlyThePartsThatItHas() {
        var plain = new Stopwatch.Lap(20, 0, 0, 0);
        var held = new Stopwatch.Lap(20, 1_000, 9, 0);
        assertThat(LapText.full(Optional.of(new Stopwatch.Laps(3, plain, plain, plain, 20))))
                .isEqualTo("Last lap 20 cycles. 3 laps, all the same.");
        assertThat(LapText.full(Optional.of(new Stopwatch.Laps(2, held, plain, held, 524.5))))
                .isEqualTo(
                        "Last lap 1,029 cycles: 20 CPU, 1,000 in interrupts, 9 stolen. 2 laps, 20 to 1,029, mean 525.");
    }

    private static Debugger measured(Build build) {
        Debugger debugger = Programs.debug(build);
        debugger.history().attach(new Meter(debugger));
        return debugger;
    }
}
