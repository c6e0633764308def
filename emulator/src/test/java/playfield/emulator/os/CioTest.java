package playfield.emulator.os;

import static org.assertj.core.api.Assertions.assertThat;
import static playfield.emulator.os.Computer.CODE;
import static playfield.emulator.os.Documented.CIOV;
import static playfield.emulator.os.Documented.CLOSE;
import static playfield.emulator.os.Documented.EOL;
import static playfield.emulator.os.Documented.GET_BYTES;
import static playfield.emulator.os.Documented.GET_RECORD;
import static playfield.emulator.os.Documented.HATABS;
import static playfield.emulator.os.Documented.IOCB;
import static playfield.emulator.os.Documented.OK;
import static playfield.emulator.os.Documented.OPEN;
import static playfield.emulator.os.Documented.PUT_BYTES;
import static playfield.emulator.os.Documented.PUT_RECORD;
import static playfield.emulator.os.Documented.READ;
import static playfield.emulator.os.Documented.WRITE;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CioTest {
    private static final int PHENTV = 0xE486;
    private static final int SOURCE = 0x3100;
    private static final int SINK = 0x3200;

    private final Computer computer = Computer.idle();
    private final Channel channel = new Channel(computer, 2);

    /** T: gets from SOURCE and puts to SINK, counting in $80 and $81. */
    @BeforeEach
    void addDevice() {
        computer.pokeHex(CODE, "1F06 1F06 0F06 1806 1F06 2106");
        computer.pokeHex(CODE + 0x10, "A480 B90031 E680 D007  A481 990032 E681  A001 60");
        computer.call(PHENTV, CODE >> 8, 'T', CODE);
    }

    @Test
    void aHandlerIsAddedOnce() {
        assertThat(computer.bytes(HATABS + 15, 3)).containsExactly('T', 0x00, 0x06);

        computer.call(PHENTV, 0x12, 'T', 0x34);

        assertThat(computer.carry()).isTrue();
        assertThat(computer.peek(HATABS + 18)).isZero();
    }

    @ParameterizedTest
    @CsvSource({"T:, 1", "T3:NAME, 3"})
    void openingNotesTheDeviceAndUnit(String name, int unit) {
        assertThat(channel.open(name, READ, 0)).isEqualTo(OK);

        assertThat(computer.bytes(IOCB + 32, 8)).containsExactly(15, unit, OPEN, OK, 0x00, 0x30, 0x18, 0x06);
    }

    @Test
    void recordsEndAtEolAndLongOnesAreCut() {
        computer.pokeText(SOURCE, "ONE" + EOL + "TOO LONG" + EOL + "A" + EOL + "B");
        channel.open("T:", READ, 0);

        assertThat(channel.command(GET_RECORD, 20)).isEqualTo(OK);
        assertThat(channel.moved()).isEqualTo("ONE" + EOL);
        assertThat(channel.command(GET_RECORD, 4)).isEqualTo(137);
        assertThat(channel.moved()).isEqualTo("TOO" + EOL);
        assertThat(channel.command(GET_BYTES, 3)).isEqualTo(OK);
        assertThat(channel.moved()).isEqualTo("A" + EOL + "B");
    }

    @Test
    void aRecordThatIsPutGetsOneEol() {
        channel.open("T:", WRITE, 0);
        computer.pokeText(Channel.BUFFER, "AB" + EOL + "C");

        channel.command(PUT_RECORD, 4);
        channel.command(PUT_RECORD, 1);
        channel.command(PUT_BYTES, 4);

        assertThat(computer.text(SINK, computer.peek(0x81))).isEqualTo("AB" + EOL + "A" + EOL + "AB" + EOL + "C");
    }

    @Test
    void eachMistakeHasItsStatus() {
        assertThat(channel.command(GET_BYTES, 1)).isEqualTo(133);
        assertThat(channel.open("Q:", READ, 0)).isEqualTo(130);
        assertThat(channel.open("T:", READ, 0)).isEqualTo(OK);
        assertThat(channel.command(OPEN, 0)).isEqualTo(129);
        assertThat(channel.command(PUT_BYTES, 1)).isEqualTo(135);
        assertThat(channel.command(2, 0)).isEqualTo(132);
        assertThat(channel.command(40, 0)).isEqualTo(146);
        assertThat(channel.command(CLOSE, 0)).isEqualTo(OK);
        assertThat(channel.open("T:", WRITE, 0)).isEqualTo(OK);
        assertThat(channel.command(GET_BYTES, 1)).isEqualTo(131);
        assertThat(computer.call(CIOV, 0, 0x21, 0)).isEqualTo(134);
    }

    @ParameterizedTest
    @ValueSource(strings = {"P:", "C:"})
    void anAbsentPeripheralTimesOut(String name) {
        assertThat(channel.open(name, WRITE, 0)).isEqualTo(138);
    }
}
