package playfield.emulator.cpu;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import playfield.emulator.Code;
import playfield.emulator.bare.BareMachine;
import playfield.emulator.machine.Stop;

class InstructionsTest {
    /** Each starts at $02F0 with X = Y = $10, and $12 at $0300, $34 at $03FF and $56 at $0400. */
    @ParameterizedTest(name = "{0} {1}")
    @CsvSource(delimiter = '|', textBlock = """
            NMOS_6502   | load in a page      | BD F0 02 BD EF 03 | 2 | 9 | a  | 0x34
            NMOS_6502   | store pays always   | 9D 00 05          | 1 | 5 | pc | 0x2F3
            NMOS_6502   | branch not taken    | F0 02             | 1 | 2 | pc | 0x2F2
            NMOS_6502   | branch taken        | D0 02             | 1 | 3 | pc | 0x2F4
            NMOS_6502   | branch over a page  | D0 20             | 1 | 4 | pc | 0x312
            NMOS_6502   | pointer wraps       | 6C FF 03          | 1 | 5 | pc | 0x1234
            CMOS_65SC02 | pointer carries     | 6C FF 03          | 1 | 6 | pc | 0x5634
            CMOS_65SC02 | indexed jump        | 7C EF 03          | 1 | 6 | pc | 0x5634
            NMOS_6502   | decimal add         | F8 A9 19 69 28    | 3 | 6 | a  | 0x47
            CMOS_65SC02 | decimal add         | F8 A9 19 69 28    | 3 | 7 | a  | 0x47
            NMOS_6502   | decimal subtract    | F8 A9 40 E9 12    | 3 | 6 | a  | 0x27
            NMOS_6502   | binary Z in decimal | F8 A9 99 69 01    | 3 | 6 | p  | 0xBD
            CMOS_65SC02 | true Z in decimal   | F8 A9 99 69 01    | 3 | 7 | p  | 0x3F
            NMOS_6502   | LAX                 | AF 00 03          | 1 | 4 | x  | 0x12
            NMOS_6502   | SLO                 | 0F 00 03          | 1 | 6 | a  | 0x24
            NMOS_6502   | absolute NOP        | 0C 00 03          | 1 | 4 | pc | 0x2F3
            NMOS_6502   | NOP over a page     | 1C F8 03          | 1 | 5 | pc | 0x2F3
            NMOS_6502   | indexed shift       | 1E 00 05          | 1 | 7 | pc | 0x2F3
            CMOS_65SC02 | indexed shift       | 1E 00 05          | 1 | 6 | pc | 0x2F3
            CMOS_65SC02 | no bit instructions | 07 0F CB DB       | 4 | 4 | pc | 0x2F4
            CMOS_65SC02 | the slow NOP        | 5C 00 03          | 1 | 8 | pc | 0x2F3
            """)
    void runs(CpuModel model, String what, String code, int steps, int cycles, String register, int value) {
        var machine = new BareMachine(model);
        Code.poke(machine, 0x02F0, code);
        Code.poke(machine, 0x0300, "12");
        Code.poke(machine, 0x03FF, "34 56");
        machine.setRegister("x", 0x10);
        machine.setRegister("y", 0x10);
        machine.setPc(0x02F0);
        for (int i = 0; i < steps; i++) {
            machine.step();
        }
        assertThat(machine.register(register)).as(what).isEqualTo(value);
        assertThat(machine.cycles()).as(what).isEqualTo(cycles);
    }

    @Test
    void aJamStaysOnItsCauseUntilTheAddressIsSet() {
        var machine = new BareMachine(CpuModel.NMOS_6502);
        Code.poke(machine, 0x200, "EA 02 EA");
        machine.setPc(0x200);
        assertThat(machine.runUntil(100)).isEqualTo(Stop.JAMMED);
        assertThat(machine.step()).isEqualTo(Stop.JAMMED);
        assertThat(machine.pc()).isEqualTo(0x201);
        machine.setPc(0x202);
        assertThat(machine.step()).isEqualTo(Stop.STEPPED);
    }
}
