package playfield.emulator.pokey;

import static org.assertj.core.api.Assertions.assertThat;
import static playfield.emulator.pokey.PokeyRig.AUDC1;
import static playfield.emulator.pokey.PokeyRig.AUDC2;
import static playfield.emulator.pokey.PokeyRig.AUDC3;
import static playfield.emulator.pokey.PokeyRig.AUDCTL;
import static playfield.emulator.pokey.PokeyRig.AUDF1;
import static playfield.emulator.pokey.PokeyRig.AUDF2;
import static playfield.emulator.pokey.PokeyRig.AUDF3;
import static playfield.emulator.pokey.PokeyRig.SKCTL;
import static playfield.emulator.pokey.PokeyRig.STIMER;
import static playfield.emulator.sound.Spectrum.amplitude;
import static playfield.emulator.sound.Spectrum.loudness;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The rig's clock makes the 64 kHz clock exactly that, so pitches are round numbers. */
class VoicesTest {
    private static final double AUDIBLE = 500;

    private final PokeyRig rig = new PokeyRig().write(SKCTL, 3);

    @Test
    void aSquareWaveHasHalfItsTimersRateAndOnlyOddHarmonics() {
        short[] sound = rig.write(AUDF1, 31).write(AUDC1, 0xAF).listen();
        assertThat(sound).hasSize(24_000);
        double fundamental = amplitude(sound, 1000);
        assertThat(fundamental).isGreaterThan(5000);
        assertThat(amplitude(sound, 2000)).isLessThan(2);
        assertThat(amplitude(sound, 3000) / fundamental).isBetween(0.32, 0.35);
    }

    @Test
    void harmonicsAboveHalfTheSampleRateDoNotFoldBack() {
        // 6,400 Hz has its fifth and seventh harmonics at 32,000 and 44,800 Hz.
        short[] sound = rig.write(AUDF1, 4).write(AUDC1, 0xAF).listen();
        double sixtyDecibelsDown = amplitude(sound, 6400) / 1000;
        assertThat(amplitude(sound, 48_000 - 32_000)).isLessThan(sixtyDecibelsDown);
        assertThat(amplitude(sound, 48_000 - 44_800)).isLessThan(sixtyDecibelsDown);
    }

    @Test
    void anUltrasonicToneIsSilent() {
        assertThat(loudness(rig.write(AUDCTL, 0x40).write(AUDC1, 0xAF).listen()))
                .isLessThan(100);
    }

    @ParameterizedTest
    @CsvSource({"0xCF, 0x00, 15", "0x2F, 0x00, 62", "0x4F, 0x00, 465", "0x8F, 0x80, 73"})
    void eachDistortionRepeatsWithItsPolynomials(int audc, int audctl, int pulses) {
        // A pulse every 112 cycles is one every three samples. 112 and 511 share a factor, which leaves 73 bits.
        short[] sound =
                rig.write(AUDCTL, audctl).write(AUDF1, 3).write(AUDC1, audc).listen();
        assertThat(loudness(sound)).isGreaterThan(AUDIBLE);
        assertThat(loudness(difference(sound, 3 * pulses))).isLessThan(30);
        assertThat(loudness(difference(sound, 3 * (pulses - 1)))).isGreaterThan(AUDIBLE);
    }

    private static short[] difference(short[] sound, int lag) {
        var difference = new short[sound.length - lag];
        for (int i = 0; i < difference.length; i++) {
            difference[i] = (short) (sound[i] - sound[i + lag]);
        }
        return difference;
    }

    @Test
    void aPeriodThatIsAMultipleOfThePolynomialsIsSilent() {
        assertThat(loudness(rig.write(AUDF1, 14).write(AUDC1, 0xCF).listen())).isZero();
    }

    @Test
    void theHighPassFilterGivesTheDifferenceOfTwoRates() {
        rig.write(AUDF1, 52).write(AUDF3, 60).write(AUDC1, 0xAF);
        double difference = PokeyRig.CYCLES_PER_SECOND / 56 - PokeyRig.CYCLES_PER_SECOND / 64;
        assertThat(amplitude(rig.write(AUDCTL, 0x60).listen(), difference)).isLessThan(10);
        assertThat(amplitude(rig.write(AUDCTL, 0x64).listen(), difference)).isGreaterThan(AUDIBLE);
    }

    @Test
    void inStepChannelsOneAndThreeCancelAndOneAndTwoAddLessThanFully() {
        rig.write(AUDF1, 31).write(AUDF2, 31).write(AUDF3, 31);
        double one = amplitude(rig.write(AUDC1, 0xAF).listen(), 1000);
        assertThat(amplitude(rig.write(AUDC3, 0xAF).write(STIMER, 0).listen(), 1000))
                .isLessThan(10);
        assertThat(amplitude(
                                rig.write(AUDC3, 0)
                                        .write(AUDC2, 0xAF)
                                        .write(STIMER, 0)
                                        .listen(),
                                1000)
                        / one)
                .isBetween(1.4, 1.7);
    }

    @Test
    void volumeOnlyModePlaysWhatIsWritten() {
        for (int i = 0; i < 1000; i++) {
            rig.write(AUDC1, i % 2 == 0 ? 0x1F : 0x10).pass(896);
        }
        rig.pokey.finish(rig.now);
        assertThat(amplitude(rig.synthesizer.take(), 1000)).isGreaterThan(5000);
        assertThat(loudness(rig.write(AUDC1, 0x1F).listen())).isZero();
    }
}
