package playfield.assembler.result;

import java.util.ArrayDeque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import playfield.assembler.cpu.Cycles;
import playfield.assembler.cpu.Instruction;
import playfield.assembler.source.Span;

/**
 * One statement with an address, macros expanded.
 *
 * @param location with the first of its Section's Phases
 * @param size its size in memory
 * @param bytes none for a reservation
 * @param span the statement itself, which may be in a macro's body
 * @param expansion the innermost macro use that it came from, or null
 * @param mnemonic the mnemonic in lower case, or the directive with its dot
 * @param instructions its machine instructions: two for a long Jcc, several for a dispatch, none for data
 * @param targets where it may go other than on: a jump's, call's or branch's target, a dispatch's targets in order, or
 *     the addresses that its Section follows by {@code .own} where it jumps through a pointer or returns
 * @param distance for a branch or a jump of two sizes, from the byte after its short form to its target; otherwise 0
 */
public record Emitted(
        Location location,
        int size,
        Bytes bytes,
        Span span,
        @Nullable Expansion expansion,
        SectionInfo section,
        String mnemonic,
        Form form,
        Cycles cycles,
        List<Instruction> instructions,
        List<Integer> targets,
        int distance) {
    public Emitted {
        instructions = List.copyOf(instructions);
        targets = List.copyOf(targets);
    }

    public enum Form {
        /** An instruction that is what it says, a plain branch included. */
        INSTRUCTION,
        JCC_SHORT,
        JCC_LONG,
        /** {@code jmpcc}, {@code jra} and the like, written as a branch. */
        CERTAIN_SHORT,
        /** The same, written as {@code jmp}. */
        CERTAIN_LONG,
        /** A long branch, a long skip or a {@code nop} of the 1802, written with two-cycle instructions. */
        PAGE_SHORT,
        /** A long branch of the 1802 that leaves its page. */
        PAGE_LONG,
        /** The same, written with two-cycle instructions for the Pixie. */
        TRAMPOLINE,
        DISPATCH,
        DATA,
        RESERVATION;

        public boolean isLong() {
            return this == JCC_LONG || this == CERTAIN_LONG || this == PAGE_LONG || this == TRAMPOLINE;
        }

        /** Which way a jump of two sizes came out; empty for any other statement. */
        public String word() {
            return switch (this) {
                case JCC_SHORT, CERTAIN_SHORT, PAGE_SHORT -> "short";
                case TRAMPOLINE -> "tramp";
                default -> isLong() ? "long" : "";
            };
        }

        /** Whether the short form reaches its own page, as the 1802's does, and not a distance. */
        public boolean isPaged() {
            return this == PAGE_SHORT || this == PAGE_LONG || this == TRAMPOLINE;
        }
    }

    public int address() {
        return location.address();
    }

    public boolean isCode() {
        return form != Form.DATA && form != Form.RESERVATION;
    }

    /** Whether it is a later part of the same text as another, as the instructions of a {@code .transition} are. */
    @SuppressWarnings("ReferenceEquality") // Each use of a macro is one object.
    public boolean continues(Emitted first) {
        return address() > first.address() && expansion == first.expansion && span.equals(first.span);
    }

    /** The statement as it stands in its Section: the outermost macro use, or else the statement itself. */
    public Span outermostSpan() {
        return expansion == null ? span : expansion.outermost().use();
    }

    /** The macro uses that led to it, the outermost first. */
    public List<Expansion> macroUses() {
        var uses = new ArrayDeque<Expansion>();
        for (Expansion use = expansion; use != null; use = use.parent()) {
            uses.addFirst(use);
        }
        return List.copyOf(uses);
    }
}
