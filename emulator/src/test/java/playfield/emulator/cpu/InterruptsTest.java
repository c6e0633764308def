package playfield.emulator.cpu;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import playfield.emulator.Code;
import playfield.emulator.bare.BareMachine;

class InterruptsTest {
    private static final int NMI_HANDLER = 0x4000;
    private static final int IRQ_HANDLER = 0x5000;

    /** The code starts at $0200 in cycle 0; the pin is pulled in the cycle given. */
    @ParameterizedTest(name = "{0} {1}")
    @CsvSource(delimiter = '|', textBlock = """
            NMOS_6502   | seen in the last cycle but one | EA EA EA    | 0x00 | nmi | 0 | 0x4000 | 0x201
            NMOS_6502   | not in the last                | EA EA EA    | 0x00 | nmi | 1 | 0x4000 | 0x202
            NMOS_6502   | a jump is no exception         | 4C 03 02 EA | 0x00 | irq | 1 | 0x5000 | 0x203
            NMOS_6502   | a taken branch polls early     | D0 00 EA EA | 0x00 | irq | 1 | 0x5000 | 0x203
            NMOS_6502   | CLI lets one more run          | 58 EA EA    | 0x04 | irq | 0 | 0x5000 | 0x202
            NMOS_6502   | CLI then SEI lets one in       | 58 78 EA    | 0x04 | irq | 0 | 0x5000 | 0x202
            NMOS_6502   | an NMI takes over a BRK        | 00 00       | 0x00 | nmi | 3 | 0x4000 | 0x202
            CMOS_65SC02 | a BRK is never taken over      | 00 00       | 0x00 | nmi | 3 | 0x5000 | 0x202
            """)
    void enters(CpuModel model, String what, String code, int flags, String pin, int cycle, int handler, int returnTo) {
        BareMachine machine = machine(model, code, flags);
        if (pin.equals("nmi")) {
            machine.cpu().pins().nmi(cycle);
        } else {
            machine.cpu().pins().irq(true, cycle);
        }
        machine.setBreakpoint(NMI_HANDLER, true);
        machine.setBreakpoint(IRQ_HANDLER, true);
        machine.runUntil(30);
        assertThat(machine.pc()).as(what).isEqualTo(handler);
        assertThat(machine.peek(0x1FE) | machine.peek(0x1FF) << 8).as(what).isEqualTo(returnTo);
    }

    @ParameterizedTest
    @CsvSource({"4, false", "5, true"})
    void anNmiJustTooLateToTakeOverIsLost(int cycle, boolean taken) {
        BareMachine machine = machine(CpuModel.NMOS_6502, "00 00", 0);
        machine.cpu().pins().nmi(cycle);
        machine.runUntil(30);
        assertThat(machine.pc()).isEqualTo(taken ? NMI_HANDLER : IRQ_HANDLER);
    }

    @ParameterizedTest
    @CsvSource({"NMOS_6502, 0x08", "CMOS_65SC02, 0x00"})
    void onlyCmosClearsDecimalModeForAHandler(CpuModel model, int decimal) {
        BareMachine machine = machine(model, "00 00", 0x08);
        machine.step();
        assertThat(machine.register("p") & 0x08).isEqualTo(decimal);
        assertThat(machine.cycles()).isEqualTo(7);
    }

    private static BareMachine machine(CpuModel model, String code, int flags) {
        var machine = new BareMachine(model);
        Code.poke(machine, 0x200, code);
        Code.poke(machine, 0xFFFA, "00 40 00 00 00 50");
        Code.poke(machine, NMI_HANDLER, "4C 00 40");
        Code.poke(machine, IRQ_HANDLER, "4C 00 50");
        machine.setRegister("p", flags);
        machine.setPc(0x200);
        return machine;
    }
}
