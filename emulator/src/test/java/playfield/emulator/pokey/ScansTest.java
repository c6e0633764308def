package playfield.emulator.pokey;

import static org.assertj.core.api.Assertions.assertThat;
import static playfield.emulator.pokey.PokeyRig.ALLPOT;
import static playfield.emulator.pokey.PokeyRig.IRQEN;
import static playfield.emulator.pokey.PokeyRig.IRQST;
import static playfield.emulator.pokey.PokeyRig.KBCODE;
import static playfield.emulator.pokey.PokeyRig.POT0;
import static playfield.emulator.pokey.PokeyRig.POTGO;
import static playfield.emulator.pokey.PokeyRig.SKCTL;
import static playfield.emulator.pokey.PokeyRig.SKRES;
import static playfield.emulator.pokey.PokeyRig.SKSTAT;

import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import playfield.emulator.input.Key;

/** The keyboard and paddle scans. */
class ScansTest {
    private static final int LINE = 114;
    private static final int SCAN = 64 * LINE;

    private final PokeyRig rig = new PokeyRig();

    @BeforeEach
    void startScanning() {
        rig.write(SKCTL, 3).write(IRQEN, 0xC0).pass(10);
    }

    private void set(boolean down, Key... keys) {
        for (Key key : keys) {
            rig.pokey.setKey(key, down, rig.now);
        }
        rig.pass(3 * SCAN);
    }

    @Test
    void aKeyRegistersOnItsSecondScanAndStaysInKbcode() {
        rig.pokey.setKey(Key.A, true, rig.now);
        assertThat(rig.waitFor(() -> rig.read(IRQST) == 0xB7)).isBetween(SCAN, 2 * SCAN);
        assertThat(rig.read(SKSTAT)).isEqualTo(0xFB);
        set(false, Key.A);
        assertThat(rig.read(SKSTAT)).isEqualTo(0xFF);
        assertThat(rig.read(KBCODE)).isEqualTo(0x3F);
    }

    @Test
    void modifiersJoinTheCodeAndShiftShowsAlone() {
        set(true, Key.SHIFT);
        assertThat(rig.read(SKSTAT)).isEqualTo(0xF7);
        set(true, Key.CONTROL, Key.Q);
        assertThat(rig.read(KBCODE)).isEqualTo(0xEF);
    }

    @Test
    void twoKeysAtOnceRegisterNeither() {
        set(true, Key.A, Key.B);
        assertThat(rig.pokey.irq()).isFalse();
        assertThat(rig.read(KBCODE)).isEqualTo(0xFF);
    }

    @Test
    void controlAndShiftHideTheKeysOfTheirRows() {
        set(true, Key.SHIFT, Key.CONTROL, Key.J);
        assertThat(rig.read(KBCODE)).isEqualTo(0xFF);
    }

    @Test
    void aKeyThatFindsTheLastUnacknowledgedIsAnOverrun() {
        set(true, Key.A);
        set(false, Key.A);
        set(true, Key.B);
        assertThat(rig.read(SKSTAT)).isEqualTo(0xBB);
        assertThat(rig.write(SKRES, 0).read(SKSTAT)).isEqualTo(0xFB);
    }

    @Test
    void breakInterruptsOnceAsItGoesDown() {
        set(true, Key.BREAK);
        assertThat(rig.read(IRQST)).isEqualTo(0x77);
        assertThat(rig.write(IRQEN, 0).write(IRQEN, 0xC0).pass(3 * SCAN).read(IRQST))
                .isEqualTo(0xF7);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void aKeyNeedsBothScanningAndDebouncing(int skctl) {
        rig.write(SKCTL, skctl);
        set(true, Key.SPACE);
        assertThat(rig.read(KBCODE)).isEqualTo(0xFF);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 100, 227, 228})
    void aScanCountsAPaddlesPosition(int position) {
        rig.pokey.setPaddle(0, position, rig.now);
        assertThat(rig.write(POTGO, 0).pass(230 * LINE).read(POT0)).isEqualTo(position);
        assertThat(rig.read(POT0 + 7)).isEqualTo(228);
        assertThat(rig.read(ALLPOT)).isZero();
    }

    @Test
    void allpotShowsTheInputsThatAreStillCounting() {
        rig.pokey.setPaddle(1, 20, rig.now);
        assertThat(rig.write(POTGO, 0).pass(50 * LINE).read(ALLPOT)).isEqualTo(0xFD);
        assertThat(rig.read(POT0)).isEqualTo(50);
    }

    @Test
    void aScanRestartedEarlyFindsTheCapacitorsPartlyCharged() {
        rig.pokey.setPaddle(0, 100, rig.now);
        rig.write(POTGO, 0).pass(64 * LINE).write(POTGO, 0).pass(230 * LINE);
        assertThat(rig.read(POT0)).isEqualTo(36);
    }

    @Test
    void aFastScanShowsItsCounterInTransitionAndOverruns() {
        rig.write(SKCTL, 7).write(POTGO, 0);
        assertThat(IntStream.range(0, 10).mapToObj(cycle -> rig.pass(1).read(POT0)))
                .containsExactly(0, 0, 0, 2, 0, 4, 4, 6, 0, 8);
        assertThat(10 + rig.waitFor(() -> rig.read(ALLPOT) == 0)).isEqualTo(231);
        assertThat(rig.read(POT0)).isEqualTo(229);
    }
}
