package playfield.workspace.inspect;

import playfield.assembler.cpu.Cpu;
import playfield.assembler.machine.Target;
import playfield.assembler.result.Bytes;
import playfield.emulator.machine.Machine;
import playfield.workspace.debug.Debugger;
import playfield.workspace.debug.SourceMap;

/** All that the CPU could read at one moment, with the source that names it. Any thread may look at it. */
public record MemoryCopy(Bytes bytes, long moment, int pc, Cpu cpu, SourceMap source) {
    public static MemoryCopy of(Debugger debugger) {
        Machine machine = debugger.machine();
        byte[] bytes = new byte[Target.MEMORY_SIZE];
        for (int address = 0; address < bytes.length; address++) {
            bytes[address] = (byte) machine.peek(address);
        }
        return new MemoryCopy(
                Bytes.copyOf(bytes),
                debugger.history().moment(),
                machine.pc(),
                debugger.cpu(),
                debugger.source().ready());
    }

    public int peek(int address) {
        return bytes.get(address % Target.MEMORY_SIZE);
    }

    public Labels labels() {
        return new Labels(source);
    }
}
