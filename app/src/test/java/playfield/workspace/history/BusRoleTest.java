package playfield.workspace.history;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HexFormat;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import playfield.assembler.cpu.Cpus;
import playfield.emulator.bare.BareMachine;
import playfield.emulator.cpu.CpuModel;

class BusRoleTest {
    @ParameterizedTest
    @CsvSource({
        "E8, OPCODE DUMMY",
        "A901, OPCODE OPERAND",
        "B510, OPCODE OPERAND DUMMY DATA",
        "BD0030, OPCODE OPERAND OPERAND DATA",
        "BDFF30, OPCODE OPERAND OPERAND DUMMY DATA",
        "EE0030, OPCODE OPERAND OPERAND DATA DUMMY DATA",
        "9110, OPCODE OPERAND POINTER POINTER DUMMY DATA",
        "A110, OPCODE OPERAND DUMMY POINTER POINTER DATA",
        "6C0030, OPCODE OPERAND OPERAND POINTER POINTER",
        "D010, OPCODE OPERAND DUMMY",
        "48, OPCODE DUMMY STACK",
        "68, OPCODE DUMMY DUMMY STACK",
        "200030, OPCODE OPERAND DUMMY STACK STACK OPERAND",
        "60, OPCODE DUMMY DUMMY STACK STACK DUMMY",
        "00, OPCODE DUMMY STACK STACK STACK POINTER POINTER"
    })
    void eachAccessHasItsRole(String code, String roles) {
        var machine = new BareMachine(CpuModel.NMOS_6502);
        byte[] bytes = HexFormat.of().parseHex(code);
        IntStream.range(0, bytes.length).forEach(at -> machine.poke(0x2000 + at, bytes[at]));
        machine.call(0x2000);
        machine.setRegister("x", 1);
        var history = new History(machine, Cpus.MOS_6502X, OptionalInt.empty(), () -> machine);
        history.step();
        Executed step = history.lastStep();
        assertThat(IntStream.range(0, step.accesses())
                        .mapToObj(access -> step.roleOf(access).name())
                        .collect(Collectors.joining(" ")))
                .isEqualTo(roles);
    }
}
