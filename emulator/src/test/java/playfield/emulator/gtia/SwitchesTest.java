package playfield.emulator.gtia;

import static org.assertj.core.api.Assertions.assertThat;
import static playfield.emulator.atari.Bench.GRACTL;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import playfield.emulator.atari.Bench;
import playfield.emulator.input.Input;
import playfield.emulator.input.Key;

class SwitchesTest {
    private static final int TRIG0 = 0xD010;
    private static final int CONSOL = 0xD01F;

    private final Bench bench = new Bench();

    private void apply(Input input) {
        bench.atari.controls().orElseThrow().apply(input);
    }

    @Test
    void aConsoleLineIsLowIfItsKeyOrTheProgramPullsIt() {
        assertThat(bench.poke(CONSOL, 8).atari.peek(CONSOL)).isEqualTo(7);
        apply(new Input.KeyChange(Key.SELECT, true));
        assertThat(bench.atari.peek(CONSOL)).isEqualTo(5);
        assertThat(bench.poke(CONSOL, 1).atari.peek(CONSOL + 0xE0)).isEqualTo(12);
    }

    @ParameterizedTest
    @CsvSource({"0, 1", "4, 0"})
    void aTriggerCanBeLatched(int gractl, int afterRelease) {
        bench.poke(GRACTL, gractl);
        apply(new Input.Joystick(1, Input.Joystick.FIRE));
        assertThat(bench.atari.peek(TRIG0 + 1)).isZero();
        apply(new Input.Joystick(1, 0));
        assertThat(bench.atari.peek(TRIG0 + 1)).isEqualTo(afterRelease);
        assertThat(bench.poke(GRACTL, 0).atari.peek(TRIG0 + 1)).isEqualTo(1);
    }
}
