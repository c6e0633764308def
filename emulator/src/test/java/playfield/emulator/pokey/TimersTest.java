package playfield.emulator.pokey;

import static org.assertj.core.api.Assertions.assertThat;
import static playfield.emulator.pokey.Interrupts.TIMER_1;
import static playfield.emulator.pokey.Interrupts.TIMER_2;
import static playfield.emulator.pokey.Interrupts.TIMER_4;
import static playfield.emulator.pokey.PokeyRig.AUDCTL;
import static playfield.emulator.pokey.PokeyRig.AUDF1;
import static playfield.emulator.pokey.PokeyRig.AUDF2;
import static playfield.emulator.pokey.PokeyRig.AUDF3;
import static playfield.emulator.pokey.PokeyRig.AUDF4;
import static playfield.emulator.pokey.PokeyRig.IRQEN;
import static playfield.emulator.pokey.PokeyRig.IRQST;
import static playfield.emulator.pokey.PokeyRig.RANDOM;
import static playfield.emulator.pokey.PokeyRig.SKCTL;
import static playfield.emulator.pokey.PokeyRig.STIMER;
import static playfield.emulator.pokey.PokeyRig.TIMED_OUT;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimersTest {
    private final PokeyRig rig = new PokeyRig();

    /** Starts timer 1 on the machine clock, with a write to STIMER at the present cycle. */
    private void startFast(int audctl, int audf1, int skctl) {
        rig.write(SKCTL, skctl).write(AUDCTL, audctl).write(AUDF1, audf1).pass(1000);
        rig.write(STIMER, 0).pass(4);
    }

    @ParameterizedTest
    @CsvSource({
        "0x00, 1, 9, 0, 280",
        "0x01, 2, 0, 2, 342",
        "0x40, 1, 9, 0, 13",
        "0x40, 2, 9, 1, 56",
        "0x10, 2, 1, 1, 7224",
        "0x50, 2, 0x40, 1, 327",
        "0x28, 4, 0x28, 0, 47",
        "0x09, 4, 3, 0, 456"
    })
    void thePeriodFollowsTheClockAndTheJoin(int audctl, int source, int low, int high, int period) {
        rig.write(SKCTL, 3).write(AUDCTL, audctl);
        rig.write(AUDF1, low).write(AUDF2, high).write(AUDF3, low).write(AUDF4, high);
        rig.write(STIMER, 0).pass(4).waitForInterrupt(source);
        assertThat(rig.intervals(source, 3)).containsOnly(period);
        assertThat(rig.pokey.view(rig.now).channels().get(source - 1).period()).isEqualTo(period);
    }

    @Test
    void aFastTimerFirstFiresEightCyclesMoreThanItsCountAfterStimer() {
        startFast(0x40, 8, 3);
        assertThat(4 + rig.waitForInterrupt(TIMER_1)).isEqualTo(16);
    }

    @Test
    void aJoinedLowTimerFiresEvery256CountsAndTheHighOneThreeCyclesLater() {
        rig.write(AUDF2, 1);
        startFast(0x50, 0x40, 3);
        assertThat(rig.intervals(TIMER_1, 2)).containsExactly(0x44, 256);
        assertThat(rig.waitForInterrupt(TIMER_2)).isEqualTo(3);
    }

    @ParameterizedTest
    @CsvSource({"12, 0xF7", "13, 0xF6"})
    void stimerPreemptsAnInterruptThatIsFourCyclesAway(int written, int irqst) {
        startFast(0x40, 8, 3);
        rig.write(IRQEN, TIMER_1).pass(written - 4).write(STIMER, 0).pass(5);
        assertThat(rig.read(IRQST)).isEqualTo(irqst);
    }

    @ParameterizedTest
    @CsvSource({"11, 24", "12, 9"})
    void aNewCountWaitsForTheNextReload(int written, int nextPeriod) {
        startFast(0x40, 5, 3);
        rig.write(IRQEN, TIMER_1).pass(written - 4).write(AUDF1, 20).pass(13 - written);
        assertThat(rig.waitForInterrupt(TIMER_1)).isEqualTo(nextPeriod);
    }

    @ParameterizedTest
    @CsvSource({"0x00, 25", "0x01, 84"})
    void leavingInitializationStartsTheSlowClocksPartway(int audctl, int firstInterrupt) {
        rig.write(AUDCTL, audctl).write(STIMER, 0);
        assertThat(rig.waitForInterrupt(TIMER_1)).isEqualTo(TIMED_OUT);
        assertThat(rig.write(SKCTL, 3).waitForInterrupt(TIMER_1)).isEqualTo(firstInterrupt);
    }

    @Test
    void twoToneModeLengthensAFastPeriodByTwoCycles() {
        rig.write(AUDF2, 0xFF);
        startFast(0x40, 0, 0x0B);
        assertThat(rig.intervals(TIMER_1, 3)).containsExactly(4, 6, 6);
    }

    @Test
    void inTwoToneModeTheQuickerTimerStarvesTheOtherUnlessBreakIsForced() {
        rig.write(AUDF1, 5).write(AUDF2, 7).write(SKCTL, 0x0B).write(STIMER, 0).pass(4);
        assertThat(rig.waitForInterrupt(TIMER_2)).isEqualTo(TIMED_OUT);
        rig.write(SKCTL, 0x8B).waitForInterrupt(TIMER_2);
        assertThat(rig.waitForInterrupt(TIMER_2)).isEqualTo(8 * 28);
    }

    @Test
    void asynchronousReceiveHoldsTimerFour() {
        assertThat(rig.write(SKCTL, 0x13).waitForInterrupt(TIMER_4)).isEqualTo(TIMED_OUT);
        assertThat(rig.write(SKCTL, 0x03).waitForInterrupt(TIMER_4)).isPositive();
    }

    @Test
    void aDisabledInterruptIsLostAndAPendingOneCleared() {
        startFast(0x40, 100, 3);
        rig.pass(150).write(IRQEN, TIMER_1);
        assertThat(rig.pokey.irq()).isFalse();
        rig.pokey.catchUp(rig.pokey.nextEvent());
        assertThat(rig.pokey.irq()).isTrue();
        rig.pass(100).write(IRQEN, 0);
        assertThat(rig.pokey.irq()).isFalse();
    }

    @Test
    void anIdleChipAsksForNoEvents() {
        assertThat(rig.write(SKCTL, 3).write(IRQEN, 0xC0).pass(1000).pokey.nextEvent())
                .isEqualTo(Long.MAX_VALUE);
    }

    @Test
    void randomIsAllOnesDuringInitializationAndThenShiftsRight() {
        assertThat(rig.write(AUDCTL, 0x80).pass(20).read(RANDOM)).isEqualTo(0xFF);
        assertThat(rig.write(SKCTL, 3).pass(4).read(RANDOM)).isEqualTo(0x1F);
        assertThat(rig.pass(500).write(SKCTL, 0).pass(9).read(RANDOM)).isEqualTo(0xFF);
    }

    @Test
    void theShortGeneratorGivesTheManualsSequenceLineByLine() {
        rig.write(AUDCTL, 0x80).write(SKCTL, 3);
        assertThat(IntStream.range(0, 515).mapToObj(line -> rig.pass(114).read(RANDOM)))
                .containsSequence(0x00, 0xDF, 0xEE, 0x16, 0xB9);
    }

    @Test
    void theLongGeneratorRepeatsAfter131071Cycles() {
        int first = rig.write(SKCTL, 3).pass(1234).read(RANDOM);
        assertThat(rig.pass(511).read(RANDOM)).isNotEqualTo(first);
        assertThat(rig.pass(131_071 - 511).read(RANDOM)).isEqualTo(first);
    }
}
