package playfield.emulator.os;

import static org.assertj.core.api.Assertions.assertThat;
import static playfield.emulator.os.Documented.BRKKEY;
import static playfield.emulator.os.Documented.CH;
import static playfield.emulator.os.Documented.EOL;
import static playfield.emulator.os.Documented.GET_BYTES;
import static playfield.emulator.os.Documented.OK;
import static playfield.emulator.os.Documented.READ;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import playfield.emulator.input.Input;
import playfield.emulator.input.Key;
import playfield.emulator.input.Keystroke;

class KeyboardTest {
    private final Computer computer = Computer.idle();
    private final Channel keyboard = new Channel(computer, 1);

    private String read(int count, Runnable typing) {
        keyboard.open("K:", READ, 0);
        keyboard.begin(GET_BYTES, count);
        typing.run();
        assertThat(computer.finish()).isEqualTo(OK);
        return keyboard.moved();
    }

    @Test
    void everyKeyTypesItsCharacter() {
        String all = IntStream.rangeClosed(' ', '|')
                .filter(character -> character != '`' && character != '{')
                .mapToObj(Character::toString)
                .collect(Collectors.joining());

        assertThat(read(all.length(), () -> computer.press(Key.CAPS).type(all))).isEqualTo(all);
    }

    @Test
    void capitalsAreLockedAtFirstAndControlGivesGraphics() {
        String typed = read(
                4,
                () -> computer.type("a")
                        .press(new Keystroke(Key.C, false, true))
                        .press(Keystroke.LEFT)
                        .type("\n"));

        assertThat(typed).isEqualTo("A\u0003\u001E" + EOL);
    }

    @Test
    void theInverseKeySparesControlCharacters() {
        assertThat(read(2, () -> computer.press(Key.INVERSE).type("a\t"))).isEqualTo("\u00C1\u007F");
    }

    @Test
    void aHeldKeyRepeatsAfterADelay() {
        computer.apply(new Input.KeyChange(Key.A, true));
        assertThat(computer.runFrames(2).peek(CH)).isEqualTo(0x3F);
        computer.poke(CH, 0xFF);

        assertThat(computer.runFrames(35).peek(CH)).isEqualTo(0xFF);
        assertThat(computer.runFrames(5).peek(CH)).isEqualTo(0x3F);
    }

    @ParameterizedTest
    @CsvSource({"break, 128", "control+3, 136"})
    void twoKeysEndARead(String key, int status) {
        keyboard.open("K:", READ, 0);
        keyboard.begin(GET_BYTES, 1);

        computer.press(Keystroke.named(key).orElseThrow());

        assertThat(computer.finish()).isEqualTo(status);
        assertThat(computer.peek(BRKKEY)).isNotZero();
    }

    @ParameterizedTest
    @CsvSource({"help, 732, 17", "shift+help, 732, 81", "control+1, 767, 255"})
    void someKeysSetAFlagAndNotCh(String key, int flag, int value) {
        computer.press(Keystroke.named(key).orElseThrow());

        assertThat(computer.peek(flag)).isEqualTo(value);
        assertThat(computer.peek(CH)).isEqualTo(0xFF);
    }
}
