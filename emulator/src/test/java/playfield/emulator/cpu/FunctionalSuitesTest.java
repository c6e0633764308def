package playfield.emulator.cpu;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import playfield.emulator.Code;
import playfield.emulator.OutsideFiles;
import playfield.emulator.bare.BareMachine;
import playfield.emulator.machine.Stop;

/** Klaus Dormann's functional tests. A failure loops for ever at the check that found it. */
class FunctionalSuitesTest {
    private static final long ENOUGH_CYCLES = 100_000_000;

    @Test
    void nmos() throws IOException {
        BareMachine machine = load(CpuModel.NMOS_6502, "6502_functional_test.bin");
        reach(machine, 0x3469);
        assertThat(machine.cycles()).isEqualTo(96_241_364);
    }

    @Test
    void cmosWithoutTheBitInstructions() throws IOException {
        BareMachine machine = load(CpuModel.CMOS_65SC02, "65C02_extended_opcodes_test.bin");
        Code.poke(machine, 0x0717, "4C FF 0B");
        Code.poke(machine, 0x1E64, "4C 31 22");
        reach(machine, 0x24F1);
    }

    private static BareMachine load(CpuModel model, String name) throws IOException {
        byte[] image = Files.readAllBytes(OutsideFiles.outside("6502_65C02_functional_tests/bin_files/" + name));
        var machine = new BareMachine(model);
        for (int address = 0; address < image.length; address++) {
            machine.poke(address, image[address]);
        }
        machine.setPc(0x0400);
        return machine;
    }

    private static void reach(BareMachine machine, int success) {
        machine.setBreakpoint(success, true);
        Stop stop = machine.runUntil(ENOUGH_CYCLES);
        assertThat(stop).as("at $%04X", machine.pc()).isEqualTo(Stop.BREAKPOINT);
    }
}
