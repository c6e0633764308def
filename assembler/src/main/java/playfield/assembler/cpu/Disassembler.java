package playfield.assembler.cpu;

import java.util.ArrayList;
import java.util.List;

/** Reads instructions back from bytes, by the tables that wrote them. */
public final class Disassembler {
    private Disassembler() {}

    /** Gives the byte at an address. */
    @FunctionalInterface
    public interface Memory {
        int peek(int address);
    }

    public static Instruction at(Cpu cpu, Memory memory, int address) {
        int code = memory.peek(address) & 0xFF;
        Opcode opcode = cpu.decode(code);
        if (opcode == null) {
            return new Instruction(address, code, null, 0, Cycles.NONE);
        }
        int operand = 0;
        for (int i = opcode.mode().operandSize(); i > 0; i--) {
            operand = (operand << 8) | (memory.peek((address + i) & 0xFFFF) & 0xFF);
        }
        if (opcode.mode() == Mode.RELATIVE) {
            operand = (address + opcode.size() + (byte) operand) & 0xFFFF;
        } else if (opcode.mode() == Mode.IN_PAGE) {
            operand |= (address + 1) & 0xFF00;
        } else if (opcode.mode() == Mode.HIGH_FIRST) {
            operand = Character.reverseBytes((char) operand);
        }
        return new Instruction(address, code, opcode, operand, cpu.cycles(opcode, address, operand));
    }

    /** The instructions that start in so many bytes from an address. */
    public static List<Instruction> range(Cpu cpu, Memory memory, int address, int size) {
        List<Instruction> instructions = new ArrayList<>();
        int offset = 0;
        while (offset < size) {
            Instruction instruction = at(cpu, memory, (address + offset) & 0xFFFF);
            instructions.add(instruction);
            offset += instruction.size();
        }
        return instructions;
    }
}
