package playfield.ui.registers;

import java.util.List;
import java.util.Optional;
import playfield.assembler.cpu.Disassembler;
import playfield.emulator.machine.Machine;
import playfield.emulator.machine.Register;
import playfield.emulator.machine.Video;
import playfield.workspace.debug.Debugger;

/**
 * The CPU at one moment.
 *
 * @param next the instruction that runs next, as source
 */
record CpuState(List<Value> registers, String next, long cycles, long frame, Optional<Video.Beam> beam) {
    record Value(Register register, int value) {}

    static CpuState of(Debugger debugger) {
        Machine machine = debugger.machine();
        return new CpuState(
                machine.registers().stream()
                        .map(register -> new Value(register, machine.register(register.name())))
                        .toList(),
                Disassembler.at(debugger.cpu(), machine::peek, machine.pc()).text(),
                machine.cycles(),
                machine.frames(),
                machine.video().map(Video::beam));
    }
}
