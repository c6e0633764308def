package playfield.assembler.cpu;

import org.jspecify.annotations.Nullable;
import playfield.assembler.source.Notation;

/**
 * One machine instruction in memory.
 *
 * @param code its first byte
 * @param opcode null where that byte is no instruction of the processor
 * @param operand the value or address that it names; for a branch, the target
 */
public record Instruction(int address, int code, @Nullable Opcode opcode, int operand, Cycles cycles) {
    public int size() {
        return opcode == null ? 1 : opcode.size();
    }

    /** The instruction as source, such as {@code lda $2000,x}. */
    public String text() {
        return text(null);
    }

    /** The instruction as source, with a name, if one is given, in place of the operand's number. */
    public String text(@Nullable String operandName) {
        if (opcode == null) {
            return ".byte " + Notation.hex(code, 2);
        }
        Mode mode = opcode.mode();
        if (mode.shape() == OperandShape.SELECTOR) {
            return opcode.mnemonic().name() + " " + mode.selectorText(code);
        } else if (mode.shape() == OperandShape.NONE) {
            return opcode.mnemonic().name();
        }
        int digits = mode == Mode.RELATIVE || mode == Mode.IN_PAGE ? 4 : 2 * mode.operandSize();
        String value = operandName != null ? operandName : Notation.hex(operand, digits);
        return opcode.mnemonic().name() + " " + mode.write(value);
    }

    /** Whether the operand is an address, and so may have a name. */
    public boolean namesAddress() {
        return opcode != null && opcode.size() > 1 && opcode.mode() != Mode.PADDED && opcode.mode() != Mode.IMMEDIATE;
    }
}
