package playfield.workspace.history;

import playfield.assembler.cpu.Access;
import playfield.assembler.cpu.Flow;
import playfield.assembler.cpu.Mode;
import playfield.assembler.cpu.Opcode;

/** What the CPU made a bus access for. */
public enum BusRole {
    OPCODE,
    OPERAND,
    /** A byte of an indirect address, or of an interrupt's vector. */
    POINTER,
    /** The byte that the instruction is about. */
    DATA,
    STACK,
    /** The CPU was busy inside. The chips see the access, and the program does not use it. */
    DUMMY;

    /** Whether the program's own meaning is in it, beyond the instruction's bytes. */
    public boolean isMeant() {
        return this == POINTER || this == DATA || this == STACK;
    }

    static BusRole of(Executed step, int access) {
        Opcode opcode = step.opcode();
        int last = step.accesses - 1;
        if (step.interrupt != null || (opcode != null && opcode.mnemonic().flow() == Flow.STOP)) {
            if (access == 0 && step.interrupt == null) {
                return OPCODE;
            }
            return step.writes[access] ? STACK : access > 1 && access >= last - 1 ? POINTER : DUMMY;
        }
        if (access == 0) {
            return OPCODE;
        }
        if (opcode == null) {
            return step.writes[access] ? DATA : DUMMY;
        }
        if (opcode.mnemonic().flow() == Flow.CALL && opcode.mode() == Mode.ABSOLUTE) {
            return step.writes[access] ? STACK : access == 2 ? DUMMY : OPERAND;
        }
        if (access < opcode.size()) {
            return OPERAND;
        }
        if (opcode.mode() == Mode.IMPLIED) {
            boolean pulled =
                    access > 2 && (opcode.mnemonic().flow() != Flow.RETURN || step.addresses[access] >> 8 == 1);
            return step.writes[access] || pulled ? STACK : DUMMY;
        }
        return isPointer(opcode.mode(), access, last) ? POINTER : isData(step, opcode, access) ? DATA : DUMMY;
    }

    private static boolean isPointer(Mode mode, int access, int last) {
        return switch (mode) {
            case INDIRECT_INDEXED, ZERO_PAGE_INDIRECT -> access <= 3;
            case INDEXED_INDIRECT -> access == 3 || access == 4;
            case ABSOLUTE_INDIRECT, ABSOLUTE_INDEXED_INDIRECT -> access >= last - 1;
            case THREADED -> access == 3 || access == 4 || access == 6 || access == last;
            default -> false;
        };
    }

    private static boolean isData(Executed step, Opcode opcode, int access) {
        Access use = opcode.mnemonic().access();
        int last = step.accesses - 1;
        return use != Access.NONE
                && opcode.mode() != Mode.IMMEDIATE
                && (access == last || (use == Access.MODIFY && access == last - 2));
    }
}
