package playfield.emulator.os;

import static org.assertj.core.api.Assertions.assertThat;
import static playfield.emulator.os.Documented.CDTMA1;
import static playfield.emulator.os.Documented.CHKSNT;
import static playfield.emulator.os.Documented.CRITIC;
import static playfield.emulator.os.Documented.DDEVIC;
import static playfield.emulator.os.Documented.DSKINV;
import static playfield.emulator.os.Documented.DVSTAT;
import static playfield.emulator.os.Documented.OK;
import static playfield.emulator.os.Documented.POKMSK;
import static playfield.emulator.os.Documented.SIOV;
import static playfield.emulator.os.Documented.SSKCTL;
import static playfield.emulator.os.Documented.TIMFLG;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import playfield.emulator.input.Key;
import playfield.emulator.media.MediaFiles;
import playfield.emulator.pokey.PokeyState;

/** The machine serves calls to SIOV itself, so these go to where SIOV leads, and use the real serial protocol. */
class DiskTest {
    private static final int BUFFER = 0x30C0;
    private static final int RECEIVE = 0x40;
    private static final int SEND = 0x80;

    private final Computer computer = Computer.idle().insert("d.atr", MediaFiles.atr(720, 256));

    private void describe(int unit, int command, int direction, int length, int sector) {
        computer.poke(
                DDEVIC,
                0x31,
                unit,
                command,
                direction,
                BUFFER,
                BUFFER >> 8,
                1,
                0,
                length,
                length >> 8,
                sector,
                sector >> 8);
    }

    private int sio(int unit, int command, int direction, int length, int sector) {
        describe(unit, command, direction, length, sector);
        int status = computer.call(computer.word(SIOV + 1), 0, 0, 0);
        assertThat(computer.peek(DDEVIC + 3)).isEqualTo(status);
        assertThat(computer.peek(CRITIC)).isZero();
        assertThat(computer.peek(POKMSK)).isEqualTo(0xC0);
        return status;
    }

    @Test
    void aSectorIsRead() {
        assertThat(sio(1, 'R', RECEIVE, 256, 0x155)).isEqualTo(OK);

        assertThat(computer.bytes(BUFFER, 256)).containsOnly(0x55);
        assertThat(computer.peek(BUFFER + 256)).isZero();
    }

    @Test
    void aWrittenSectorReadsBack() {
        var data = new byte[256];
        new Random(1).nextBytes(data);
        computer.pokeBytes(BUFFER, data);

        assertThat(sio(1, 'W', SEND, 256, 9)).isEqualTo(OK);

        computer.pokeBytes(BUFFER, new byte[256]);
        sio(1, 'R', RECEIVE, 256, 9);
        assertThat(computer.bytes(BUFFER, 256)).isEqualTo(data);
    }

    @ParameterizedTest
    @CsvSource({"2, 256, 5, 138", "1, 256, 721, 139", "1, 100, 5, 143", "1, 256, 1, 138"})
    void eachFailureHasItsStatus(int unit, int length, int sector, int status) {
        assertThat(sio(unit, 'R', RECEIVE, length, sector)).isEqualTo(status);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aCallLeavesTheSameBehindWhetherOrNotTheMachineServesIt(boolean served) {
        computer.poke(0xD200, 9, 0xAF, 9, 0xAF, 9, 0xAF, 9, 0xAF);
        computer.pokeWord(CDTMA1, 0);
        describe(1, 'R', RECEIVE, 256, 5);

        assertThat(computer.call(served ? SIOV : computer.word(SIOV + 1), 0x55, 0, 0))
                .isEqualTo(OK);

        assertThat(computer.atari.register("a")).isZero();
        assertThat(computer.carry()).isTrue();
        assertThat(computer.peek(CHKSNT)).isEqualTo(0xFF);
        assertThat(computer.peek(TIMFLG)).isEqualTo(1);
        assertThat(computer.word(CDTMA1)).isGreaterThanOrEqualTo(0xC000);
        PokeyState pokey = computer.atari.pokeyState();
        assertThat(pokey.channels()).extracting(PokeyState.Channel::audc).containsOnly(0);
        assertThat(pokey.channels()).extracting(PokeyState.Channel::audf).containsExactly(9, 9, 0x28, 0);
        assertThat(pokey.audctl()).isEqualTo(0x28);
        assertThat(pokey.skctl()).isEqualTo(0x13).isEqualTo(computer.peek(SSKCTL));
        assertThat(pokey.irqen()).isEqualTo(0xC0);
    }

    @Test
    void breakEndsAnOperation() {
        describe(2, 'R', RECEIVE, 256, 5);
        computer.begin(computer.word(SIOV + 1), 0, 0, 0);

        assertThat(computer.runFrames(2).press(Key.BREAK).finish()).isEqualTo(128);
    }

    @Test
    void dskinvFillsInTheRestOfTheControlBlock() {
        describe(1, 'R', 0, 0, 2);
        assertThat(computer.call(DSKINV, 0, 0, 0)).isEqualTo(OK);
        assertThat(computer.bytes(BUFFER + 126, 3)).containsExactly(2, 2, 0);

        describe(1, 'P', 0, 0, 3);
        assertThat(computer.call(DSKINV, 0, 0, 0)).isEqualTo(OK);
        assertThat(computer.atari.changedDisk().orElseThrow()[MediaFiles.ATR_HEADER + 256])
                .isEqualTo((byte) 2);

        describe(1, 'S', 0, 0, 0);
        assertThat(computer.call(DSKINV, 0, 0, 0)).isEqualTo(OK);
        assertThat(computer.peek(DVSTAT) & 0x20).as("double density").isNotZero();
    }
}
