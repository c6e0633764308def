package playfield.assembler.longbranch;

import java.io.ByteArrayOutputStream;
import playfield.assembler.cpu.Cycles;
import playfield.assembler.result.Bytes;
import playfield.assembler.result.Emitted;
import playfield.assembler.size.Rewrite;

/** The code that may stand for a three-cycle instruction at some address. */
final class Forms {
    static final int SHORT_SIZE = 2;
    static final int LARGEST_TRAMPOLINE = 18;

    static final int LBR = 0xC0;
    static final int NOP = 0xC4;
    static final int LSKP = 0xC8;
    static final int LSIE = 0xCC;
    static final int SKP = 0x38;
    static final int GHI = 0x90;
    static final int PLO = 0xA0;
    static final int PHI = 0xB0;
    static final int SEP = 0xD0;
    static final int LDI = 0xF8;

    private static final int BR = 0x30;
    private static final int OPPOSITE = 8;
    private static final int CYCLES = 2;
    private static final int HALF_A_BOUNCE = 8;
    private static final int BOUNCE_CYCLES = 24;

    private final int start;
    private final ByteArrayOutputStream code = new ByteArrayOutputStream();

    /**
     * The registers of a trampoline.
     *
     * @param counter the program counter of the code around it
     * @param standIn the program counter while that one is loaded
     * @param keeper holds D meanwhile
     */
    record Bounce(int counter, int standIn, int keeper) {}

    Forms(int start) {
        this.start = start;
    }

    /** The page rule: a short branch stays in the page of its operand. */
    static boolean reaches(long branch, long target) {
        return (branch + 1) >> 8 == target >> 8;
    }

    Rewrite shortBranch(int longCode, int target) {
        add(BR | (longCode & 0xF), target);
        return finish(Emitted.Form.PAGE_SHORT, CYCLES, CYCLES);
    }

    Rewrite longBranch(int longCode, int target) {
        add(longCode, target >> 8, target);
        return finish(Emitted.Form.PAGE_LONG, CYCLES + 1, CYCLES + 1);
    }

    /** No one-byte instruction does nothing whatever X is. */
    Rewrite nothing() {
        add(SKP, 0);
        return finish(Emitted.Form.PAGE_SHORT, CYCLES, CYCLES);
    }

    Rewrite skip(int longCode) {
        int branch = longCode == LSKP ? BR : (BR | (longCode & 0xB)) ^ OPPOSITE;
        int cycles = branchOver(branch, 2);
        return finish(Emitted.Form.PAGE_SHORT, cycles, cycles);
    }

    /** It touches no memory, and no register but its two. */
    Rewrite trampoline(int longCode, int target, Bounce by) {
        int test = longCode == LBR ? 0 : branchOver((BR | (longCode & 0xF)) ^ OPPOSITE, 2 * HALF_A_BOUNCE);
        int secondHalf = here() + HALF_A_BOUNCE;
        add(PHI | by.keeper);
        load(by.standIn, secondHalf);
        add(SEP | by.standIn);
        load(by.counter, target);
        add(GHI | by.keeper, SEP | by.counter);
        return finish(Emitted.Form.TRAMPOLINE, test + BOUNCE_CYCLES, test == 0 ? BOUNCE_CYCLES : test);
    }

    /**
     * Adds a branch over the bytes that follow it, and gives the cycles spent. Where the page would end among them,
     * the branch is first moved on until its operand is in the next page.
     */
    private int branchOver(int branch, int bytes) {
        boolean moved = !reaches(here(), (long) here() + SHORT_SIZE + bytes);
        int room = 0xFF - (here() & 0xFF);
        if (moved && room < SHORT_SIZE) {
            add(SKP, 0);
        } else if (moved) {
            add(BR, 0xFF);
            code.writeBytes(new byte[room - SHORT_SIZE]);
        }
        add(branch, here() + SHORT_SIZE + bytes);
        return moved ? 2 * CYCLES : CYCLES;
    }

    private void load(int register, int value) {
        add(LDI, value >> 8, PHI | register, LDI, value, PLO | register);
    }

    private int here() {
        return start + code.size();
    }

    private void add(int... bytes) {
        for (int value : bytes) {
            code.write(value);
        }
    }

    private Rewrite finish(Emitted.Form form, int taken, int notTaken) {
        Cycles cycles = taken == notTaken ? Cycles.between(taken, taken, false) : Cycles.branch(taken, notTaken, false);
        return new Rewrite(form, Bytes.copyOf(code.toByteArray()), cycles);
    }
}
