package playfield.emulator.bare;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import playfield.emulator.Code;
import playfield.emulator.cpu.CpuModel;
import playfield.emulator.machine.Stop;

class BareMachineTest {
    private final BareMachine machine = new BareMachine(CpuModel.NMOS_6502);

    BareMachineTest() {
        Code.poke(machine, 0x200, "A2 03 CA D0 FD 60"); // ldx #3; dex; bne; rts
        machine.call(0x200);
    }

    @Test
    void stopsWhenTheRoutineReturns() {
        assertThat(machine.stackDepth()).isEqualTo(2);
        assertThat(machine.runUntil(1000)).isEqualTo(Stop.PROGRAM_RETURNED);
        assertThat(machine.cycles()).isEqualTo(22);
        assertThat(machine.instructions()).isEqualTo(8);
    }

    @Test
    void aBreakpointStopsEachTimeRoundAndARunGoesOnFromIt() {
        machine.setBreakpoint(0x202, true);
        for (int x = 3; x > 0; x--) {
            assertThat(machine.runUntil(1000)).isEqualTo(Stop.BREAKPOINT);
            assertThat(machine.register("x")).isEqualTo(x);
        }
        machine.clearBreakpoints();
        assertThat(machine.runUntil(1000)).isEqualTo(Stop.PROGRAM_RETURNED);
    }

    @Test
    void aBreakpointCanBeSetInThePageThatIsRunning() {
        machine.runUntil(5);
        machine.setBreakpoint(0x205, true);
        assertThat(machine.runUntil(1000)).isEqualTo(Stop.BREAKPOINT);
        assertThat(machine.pc()).isEqualTo(0x205);
    }

    @Test
    void aRunEndsOnTheFirstBoundaryAtOrAfterItsCycle() {
        assertThat(machine.runUntil(5)).isEqualTo(Stop.CYCLE_REACHED);
        assertThat(machine.cycles()).isEqualTo(7);
    }
}
