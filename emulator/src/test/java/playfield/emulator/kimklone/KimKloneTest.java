package playfield.emulator.kimklone;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import playfield.emulator.machine.Observer;
import playfield.emulator.machine.Stop;
import playfield.emulator.state.Snapshot;

class KimKloneTest {
    private final KimKlone machine = new KimKlone();

    private void store(int address, String hex) {
        byte[] bytes = HexFormat.ofDelimiter(" ").parseHex(hex);
        for (int i = 0; i < bytes.length; i++) {
            machine.poke(address + i, bytes[i]);
        }
    }

    private void start(String hex, int ip) {
        store(0x2000, hex);
        machine.call(0x2000);
        machine.setRegister("ip", ip);
    }

    @ParameterizedTest
    @CsvSource({"02 00, 0x30FF, 0x3100", "22 00, 0x30FF, 0x3101", "22 00, 0xFFFF, 1"})
    void incrementsTakeTwoBytesAndTwoCyclesAndKeepTheFlags(String code, int before, int after) {
        start(code, before);
        int flags = machine.register("p");
        machine.step();
        assertThat(machine.register("ip")).isEqualTo(after);
        assertThat(machine.pc()).isEqualTo(0x2002);
        assertThat(machine.cycles()).isEqualTo(2);
        assertThat(machine.register("p")).isEqualTo(flags);
    }

    @Test
    void nextIsOneInstructionOfNineCyclesEvenAtTheEndsOfPages() {
        start("3B", 0x30FF);
        store(0x30FF, "FF 40");
        store(0x40FF, "34 52");
        List<Integer> reads = new ArrayList<>();
        machine.setObserver(new Observer() {
            @Override
            public void read(long cycle, int address, int value) {
                reads.add(address);
            }
        });
        machine.step();
        assertThat(reads).containsExactly(0x2000, 0x2001, 0x2002, 0x30FF, 0x3100, 0x3101, 0x40FF, 0x4000, 0x4100);
        assertThat(machine.cycles()).isEqualTo(9);
        assertThat(machine.instructions()).isEqualTo(1);
        assertThat(machine.pc()).isEqualTo(0x5234);
        assertThat(machine.register("w")).isEqualTo(0x40FF);
        assertThat(machine.register("ip")).isEqualTo(0x3101);
    }

    @Test
    void ipIsAPointerWhoseLowByteWaitsForItsHighByte() {
        start("A9 34 85 08 A9 12 85 09 B2 08 85 10 60", 0x3000);
        store(0x1234, "77");
        machine.step();
        machine.step();
        assertThat(machine.register("ip")).isEqualTo(0x3000);
        Snapshot halfWay = machine.snapshot();
        machine.poke(KimKlone.IP, 0);
        machine.restore(halfWay);
        assertThat(machine.runUntil(100)).isEqualTo(Stop.PROGRAM_RETURNED);
        assertThat(machine.register("a")).isEqualTo(0x77);
        assertThat(machine.register("w")).as("a store to W is lost").isZero();
    }

    @Test
    void pullsLoadYAndIp() {
        start("A9 92 48 A9 34 48 1B 2B 60", 0);
        machine.runUntil(18);
        assertThat(machine.cycles()).isEqualTo(18);
        assertThat(machine.register("ip")).isEqualTo(0x9234);
        assertThat(machine.register("y")).isEqualTo(0x92);
        assertThat(machine.register("p") & 0x80).isNotZero();
    }

    @Test
    void ldawAndStawLeaveTheirPointerInW() {
        start("A2 02 CB 80 DB 82", 0);
        store(0x82, "00 30 00 31");
        store(0x3000, "5A");
        machine.runUntil(8);
        assertThat(machine.register("w")).isEqualTo(0x3000);
        machine.step();
        assertThat(machine.cycles()).isEqualTo(14);
        assertThat(machine.register("w")).isEqualTo(0x3100);
        assertThat(machine.peek(0x3100)).isEqualTo(0x5A);
    }

    @Test
    void anOperandThatLooksLikeNextIsOnlyAnOperand() {
        start("A9 3B A2 02 60", 0x3000);
        assertThat(machine.runUntil(100)).isEqualTo(Stop.PROGRAM_RETURNED);
        assertThat(machine.register("a")).isEqualTo(0x3B);
        assertThat(machine.register("ip")).isEqualTo(0x3000);
    }
}
