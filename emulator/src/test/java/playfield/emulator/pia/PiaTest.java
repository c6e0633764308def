package playfield.emulator.pia;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import playfield.emulator.media.MediaFiles;

class PiaTest {
    private static final int PORTA = 0xD300;
    private static final int PORTB = 0xD301;
    private static final int PACTL = 0xD302;
    private static final int PBCTL = 0xD303;

    private final Pia pia = new Pia();

    private void drive(int port, int direction, int output) {
        pia.write(port + 2, 0x38);
        pia.write(port, direction);
        pia.write(port + 2, 0x3C);
        pia.write(port, output);
    }

    @Test
    void directionAndDataShareAnAddressThatRepeatsThroughThePage() {
        drive(PORTA, 0x0F, 0x05);
        assertThat(pia.read(0xD3FC)).isEqualTo(0xF5);
        pia.write(PACTL, 0x38);
        assertThat(pia.read(PORTA)).isEqualTo(0x0F);
    }

    @Test
    void aJoystickPullsEvenAnOutputLow() {
        drive(PORTA, 0xF0, 0xB0);
        pia.setPulledLow(0x81);
        assertThat(pia.read(PORTA)).isEqualTo(0x3E);
        assertThat(pia.view().a()).isEqualTo(new PiaState.Port(0xB0, 0xF0, 0x3C, 0x3E));
    }

    @Test
    void resetLetsPortBFloatHigh() {
        drive(PORTB, 0xFF, 0xE2);
        assertThat(pia.portB()).isEqualTo(0xE2);
        pia.reset();
        assertThat(pia.portB()).isEqualTo(0xFF);
        assertThat(pia.read(PBCTL)).isZero();
    }

    @Test
    void cb2IsTheCommandLine() {
        pia.write(PBCTL, 0x34);
        assertThat(pia.commandAsserted()).isTrue();
        pia.write(PBCTL, 0x3C);
        assertThat(pia.commandAsserted()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({
        "0xD302, FF, 0x3F, false",
        "0xD302, 34 14, 0x54, false",
        "0xD302, 34 1C, 0x5C, true",
        "0xD302, 34 0C, 0x0C, false",
        "0xD302, 34 1C 3C, 0x3C, false",
        "0xD303, 34 3C 0C, 0x4C, true",
        "0xD303, 34 3C 04 0C, 0x4C, true",
        "0xD303, 3C 0C, 0x0C, false"
    })
    void makingAMovedControlLineAnInputFlagsAnInterrupt(int control, String writes, int reads, boolean irq) {
        for (byte value : MediaFiles.hex(writes)) {
            pia.write(control, value & 0xFF);
        }
        assertThat(pia.read(control)).isEqualTo(reads);
        assertThat(pia.irq()).isEqualTo(irq);
    }

    @Test
    void onlyReadingTheDataAcknowledgesAnInterrupt() {
        pia.write(PACTL, 0x34);
        pia.write(PACTL, 0x18);
        pia.read(PORTA);
        pia.write(PACTL, 0x1C);
        pia.peek(PORTA);
        assertThat(pia.irq()).isTrue();
        pia.read(PORTA);
        assertThat(pia.irq()).isFalse();
    }
}
