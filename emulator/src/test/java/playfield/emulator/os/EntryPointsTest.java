package playfield.emulator.os;

import static org.assertj.core.api.Assertions.assertThat;
import static playfield.emulator.os.Documented.CIOV;
import static playfield.emulator.os.Documented.IOCB;
import static playfield.emulator.os.Documented.LMARGN;
import static playfield.emulator.os.Documented.POKMSK;
import static playfield.emulator.os.Documented.RTCLOK;
import static playfield.emulator.os.Documented.WARMST;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The jump table and the handler tables. The routines with more to them have tests of their own. */
class EntryPointsTest {
    private static final int JMP = 0x4C;
    private static final int ROM = 0xC000;
    private static final int NMIEN = 0xD40E;

    private final Computer computer = Computer.idle();

    @Test
    void theJumpTableHoldsOnlyJumpsIntoTheRom() {
        for (int entry = 0xE450; entry <= 0xE48C; entry += 3) {
            assertThat(computer.peek(entry)).as("$%04X", entry).isEqualTo(JMP);
            assertThat(computer.word(entry + 1)).as("$%04X", entry).isGreaterThanOrEqualTo(ROM);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0xE400, 0xE410, 0xE420, 0xE430, 0xE440})
    void aHandlerTableHasSixFunctionsAndAnInitialiser(int table) {
        for (int function = 0; function < 6; function++) {
            assertThat(computer.word(table + 2 * function)).isGreaterThanOrEqualTo(ROM);
        }
        assertThat(computer.call(table + 12, 0, 0, 77)).isEqualTo(77);
    }

    @Test
    void aProgramMayPrintThroughTheEditorsTableOrItsIocb() {
        computer.call(computer.word(0xE406) + 1, 'O', 0, 0);
        computer.call(computer.word(IOCB + 6) + 1, 'K', 0, 0);

        assertThat(computer.runFrames(2).rows().get(0)).startsWith("  OK");
    }

    @ParameterizedTest
    @CsvSource({"WARMSV, 0xE474, 0xFF, 0x55", "COLDSV, 0xE477, 0, 0"})
    void aRestartResetsTheOsAndOnlyAColdOneClearsMemory(String name, int entry, int warm, int kept) {
        computer.poke(0x4000, 0x55);
        computer.poke(LMARGN, 9);

        computer.begin(entry, 0, 0, 0);
        computer.runTo(CIOV);

        assertThat(computer.peek(WARMST)).as(name).isEqualTo(warm);
        assertThat(computer.peek(0x4000)).isEqualTo(kept);
        assertThat(computer.peek(LMARGN)).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(ints = {0xE471, 0xE480, 0xE483})
    void theMemoPadStandsInForTheSelfTest(int entry) {
        computer.begin(entry, 0, 0, 0);

        assertThat(computer.runFrames(5).rows()).contains("  PLAYFIELD MEMO PAD");
    }

    @ParameterizedTest
    @CsvSource({
        "DISKIV sets DSKTIM, 0xE450, 0x0246, 160",
        "DISKIV sets DSCTLN, 0xE450, 0x02D5, 128",
        "SIOINV sets SSKCTL, 0xE465, 0x0232, 3",
        "CIOINV closes IOCB 7, 0xE46E, 0x03B0, 0xFF"
    })
    void anInitialiserPutsItsVariablesBack(String name, int entry, int variable, int value) {
        computer.poke(variable, 0);

        computer.call(entry, 0, 0, 0);

        assertThat(computer.peek(variable)).as(name).isEqualTo(value);
    }

    @ParameterizedTest
    @CsvSource({"0xF2F8, B", "0xF2FD, A", "0xF302, A", "0xF6E2, A"})
    void oneUnofficialKeyReadDropsTheKeyThatIsWaiting(int entry, char read) {
        computer.type("a").begin(entry, 0, 0, 0);

        computer.type("b").finish();

        assertThat(computer.atari.register("a")).isEqualTo(read);
    }

    @Test
    void sendevAllowsTheSerialOutputInterrupt() {
        computer.call(0xE468, 0, 0, 0);

        assertThat(computer.peek(POKMSK)).isEqualTo(0xD0);
    }

    @Test
    void intinvStartsTheVerticalBlankAgain() {
        computer.poke(NMIEN, 0);
        computer.poke(RTCLOK + 2, 0);
        assertThat(computer.runFrames(3).peek(RTCLOK + 2)).isZero();

        computer.call(0xE46B, 0, 0, 0);

        assertThat(computer.runFrames(3).peek(RTCLOK + 2)).isEqualTo(3);
    }

    @ParameterizedTest
    @ValueSource(ints = {0xE47A, 0xE47D})
    void theCassetteEntriesTimeOut(int entry) {
        assertThat(computer.call(entry, 0, 0, 0)).isEqualTo(138);
    }
}
