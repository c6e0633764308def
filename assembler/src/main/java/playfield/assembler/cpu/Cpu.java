package playfield.assembler.cpu;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** All that the passes know about a processor. {@link Cpus} has the 6502 family. */
public interface Cpu {
    /** The name that a Project's {@code cpu} takes. */
    String name();

    /** Every mnemonic of this processor's family, those that only a relative has included. */
    List<Mnemonic> mnemonics();

    /** The family's mnemonic of a name in lower case. */
    @Nullable
    Mnemonic mnemonic(String name);

    /** This processor's encodings of a mnemonic; for a jump of two sizes, the short one. */
    List<Opcode> opcodes(Mnemonic mnemonic);

    /** The encoding for an operand, in its one-byte form if the operand is in the zero page and there is one. */
    @Nullable
    Opcode select(Mnemonic mnemonic, OperandShape shape, boolean zeroPage);

    /** The shape of a mnemonic's operand, if the mnemonic alone decides it and not how it is written; else null. */
    default @Nullable OperandShape impliedShape(Mnemonic mnemonic) {
        return null;
    }

    /** The number that a register's name stands for where no Symbol has that name, or -1. */
    default int registerNumber(String name) {
        return -1;
    }

    /** What a byte means as an opcode, or null if the assembler has no name for it on this processor. */
    @Nullable
    Opcode decode(int code);

    /** Whether a branch reaches a target so many bytes from the byte after it. */
    boolean branchReaches(long distance);

    void writeWord(int value, byte[] into, int at);

    /** Writes an instruction. A branch's operand is its distance. */
    void write(Opcode opcode, int operand, byte[] into, int at);

    /** The cost of an instruction at an address. A branch's operand is its target. */
    Cycles cycles(Opcode opcode, int address, int operand);

    /** The cycles that an instruction takes on top of {@link #cycles} in decimal mode. */
    default int decimalCycles(Mnemonic mnemonic) {
        return 0;
    }

    /** Whether an instruction fetches the wrong second byte of a pointer at an address, as an NMOS jump does. */
    boolean misreadsPointer(Opcode opcode, long address);

    /** The size of a jump of two sizes whose branch does not reach. */
    int longJumpSize(Mnemonic jump);

    void writeLongJump(Mnemonic jump, int target, byte[] into, int at);

    Cycles longJumpCycles(Mnemonic jump, int address);

    default boolean hasDispatch() {
        return true;
    }

    /** How this processor does a {@code .dispatch} over so many targets. */
    DispatchForm dispatch(int targetCount);

    /** The code and the table of a {@code .dispatch}. */
    interface DispatchForm {
        /** The size of the instructions, which the table follows. */
        int codeSize();

        int size();

        void write(int address, int[] targets, byte[] into, int at);

        Cycles cycles(int address);
    }
}
