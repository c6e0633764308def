package playfield.ui.registers;

import java.util.List;
import java.util.Optional;
import playfield.assembler.cpu.Disassembler;
import playfield.emulator.machine.Machine;
import playfield.emulator.machine.Register;
import playfield.emulator.machine.Video;
import playfield.workspace.debug.Debugger;
import playfield.workspace.inspect.Labels;
import playfield.workspace.inspect.PastStep;

/**
 * The CPU at one moment.
 *
 * @param next the instruction that runs next, as source
 * @param data what that will read or write; may be empty
 */
record CpuState(List<Value> registers, String next, String data, long cycles, long frame, Optional<Video.Beam> beam) {
    record Value(Register register, int value) {}

    static CpuState of(Debugger debugger) {
        Machine machine = debugger.machine();
        var labels = new Labels(debugger.source());
        Optional<PastStep> next = PastStep.next(debugger);
        return new CpuState(
                machine.registers().stream()
                        .map(register -> new Value(register, machine.register(register.name())))
                        .toList(),
                next.map(step -> step.text(labels))
                        .orElseGet(() -> labels.text(Disassembler.at(debugger.cpu(), machine::peek, machine.pc()))),
                next.map(step -> step.effect(labels)).orElse(""),
                machine.cycles(),
                machine.frames(),
                machine.video().map(Video::beam));
    }
}
