package playfield.emulator.os;

import static org.assertj.core.api.Assertions.assertThat;
import static playfield.emulator.media.MediaFiles.hex;
import static playfield.emulator.os.Computer.CODE;
import static playfield.emulator.os.Documented.ATRACT;
import static playfield.emulator.os.Documented.BRKKEY;
import static playfield.emulator.os.Documented.CDTMA1;
import static playfield.emulator.os.Documented.CH;
import static playfield.emulator.os.Documented.CRITIC;
import static playfield.emulator.os.Documented.POKMSK;
import static playfield.emulator.os.Documented.RTCLOK;
import static playfield.emulator.os.Documented.SAVMSC;
import static playfield.emulator.os.Documented.SDLSTL;
import static playfield.emulator.os.Documented.SETVBV;
import static playfield.emulator.os.Documented.STICK0;
import static playfield.emulator.os.Documented.VBREAK;
import static playfield.emulator.os.Documented.VDSLST;
import static playfield.emulator.os.Documented.VTIMR1;
import static playfield.emulator.os.Documented.VVBLKI;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import playfield.emulator.input.Input;
import playfield.emulator.input.Key;

class InterruptsTest {
    private static final int COUNT = 0x80;

    private final Computer computer = Computer.idle();

    @Test
    void theClockCarriesThroughThreeBytes() {
        computer.runFrames(1).poke(RTCLOK, 0, 0xFF, 0xFE);

        assertThat(computer.runFrames(3).bytes(RTCLOK, 3)).containsExactly(1, 0, 1);
    }

    @ParameterizedTest
    @CsvSource({"6, 5FE4, 0, 5", "7, 62E4, 0, 5", "6, 5FE4, 1, 5", "7, 62E4, 1, 0"})
    void criticHoldsOffOnlyTheDeferredRoutine(int stage, String exit, int critic, int calls) {
        computer.pokeHex(CODE, "E680 4C" + exit);
        computer.call(SETVBV, stage, CODE >> 8, CODE);
        computer.runFrames(1).poke(CRITIC, critic);
        computer.poke(COUNT, 0);

        assertThat(computer.runFrames(5).peek(COUNT)).isEqualTo(calls);
    }

    @Test
    void theFirstStagePutsBackOnlyTheLuminanceOfText() {
        computer.poke(CRITIC, 1);
        computer.poke(0xD017, 0x00, 0x34);
        computer.poke(computer.word(SAVMSC), 0x80);

        assertThat(computer.runFrames(3).picture()).containsOnly(0x00, 0x34, 0x3A);
    }

    @Test
    void theVectorsWorkWithTheNumbersThatAnXlStartsWith() {
        computer.runFrames(1).pokeHex(VDSLST, "CEC0 CDC0 CDC0 CDC0 19FC");
        computer.pokeHex(VTIMR1, "CDC0 CDC0 CDC0 30C0");
        computer.pokeHex(VVBLKI, "E2C0 8AC2");
        computer.pokeHex(0x236, "92C0");
        computer.poke(RTCLOK, 0, 0, 0);

        computer.press(Key.A).press(Key.BREAK);

        assertThat(computer.peek(RTCLOK + 2)).isEqualTo(16);
        assertThat(computer.peek(CH)).isEqualTo(0x3F);
        assertThat(computer.peek(BRKKEY)).isZero();
        assertThat(computer.word(0xFFFA)).isEqualTo(0xC018);
        assertThat(computer.word(0xFFFE)).isEqualTo(0xC02C);
    }

    @Test
    void theSecondStageWaitsWhileIrqsAreMasked() {
        computer.pokeHex(CODE, "78 60");
        computer.call(CODE, 0, 0, 0);
        computer.apply(new Input.Joystick(0, Input.Joystick.UP));

        assertThat(computer.runFrames(3).peek(STICK0)).isEqualTo(0x0F);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void twoTimersCallARoutineOnce(int timer) {
        computer.pokeHex(CODE, "E680 60");
        computer.pokeWord(CDTMA1 + 2 * (timer - 1), CODE);
        computer.runFrames(1).call(SETVBV, timer, 1, 2);

        assertThat(computer.runFrames(257).peek(COUNT)).isZero();
        assertThat(computer.runFrames(1).peek(COUNT)).isEqualTo(1);
        assertThat(computer.runFrames(3).peek(COUNT)).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({"3, 554", "4, 556", "5, 558"})
    void threeTimersClearAFlag(int timer, int flag) {
        computer.poke(flag, 0xFF);
        computer.runFrames(1).call(SETVBV, timer, 0, 3);

        assertThat(computer.runFrames(2).peek(flag)).isEqualTo(0xFF);
        assertThat(computer.runFrames(1).peek(flag)).isZero();
    }

    @Test
    void controllersReachTheirShadows() {
        computer.apply(new Input.Joystick(0, Input.Joystick.UP | Input.Joystick.LEFT));
        computer.apply(new Input.Joystick(1, Input.Joystick.RIGHT | Input.Joystick.FIRE));
        computer.apply(new Input.Paddle(1, 100, false));

        computer.runFrames(3);

        assertThat(computer.bytes(STICK0, 16)).isEqualTo(hex("0A070A07 00010100 00010100 01000100"));
        assertThat(computer.peek(0x271)).isEqualTo(100);
    }

    @Test
    void attractModeDimsTheColoursUntilAKeyIsPressed() {
        computer.poke(ATRACT, 0x80);
        computer.poke(RTCLOK + 1, 0x50, 0);
        assertThat(computer.runFrames(3).picture()[120 * 336 + 168] & 0xFF).isEqualTo(0xC4);

        assertThat(computer.press(Key.A).picture()[120 * 336 + 168] & 0xFF).isEqualTo(0x94);
    }

    @ParameterizedTest
    @CsvSource({"true, 11", "false, 31"})
    void anNmiReachesItsRoutineInTheDocumentedCycles(boolean displayList, int cycles) {
        computer.runFrames(1).pokeWord(displayList ? VDSLST : VVBLKI, CODE);
        computer.poke(computer.word(SDLSTL), 0xF0);
        computer.poke(0xD40E, displayList ? 0x80 : 0x40);

        long entered = computer.runTo(computer.word(0xFFFA)).atari.cpuCycles();

        assertThat(computer.runTo(CODE).atari.cpuCycles() - entered).isEqualTo(cycles);
    }

    @ParameterizedTest
    @CsvSource({"1, 0", "2, 1", "4, 2"})
    void eachPokeyTimerHasItsVector(int bit, int vector) {
        computer.pokeHex(CODE, "E680 68 40");
        computer.pokeWord(VTIMR1 + 2 * vector, CODE);
        computer.pokeHex(0xD200, "FF00 FF00 FF00 FF00 01 00");
        computer.poke(POKMSK, bit);
        computer.poke(0xD20E, bit);

        // A period is 256 scan lines.
        assertThat(computer.runFrames(10).peek(COUNT)).isBetween(11, 13);
    }

    @Test
    void brkGoesThroughItsVectorAndKeepsTheRegisters() {
        computer.pokeHex(CODE, "E680 68 40  00EA 60");
        computer.pokeWord(VBREAK, CODE);

        assertThat(computer.call(CODE + 4, 1, 2, 3)).isEqualTo(3);
        assertThat(computer.atari.register("a")).isEqualTo(1);
        assertThat(computer.atari.register("x")).isEqualTo(2);
        assertThat(computer.peek(COUNT)).isEqualTo(1);
    }
}
