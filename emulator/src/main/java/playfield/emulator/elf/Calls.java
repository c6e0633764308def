package playfield.emulator.elf;

import playfield.emulator.state.State;
import playfield.emulator.state.Stateful;

/**
 * Tells calls and returns from jumps, for the debugger alone. The 1802 has no call instruction and no stack of its
 * own: {@code sep} does all three. So this remembers each program counter that was left, until it is taken up again.
 */
final class Calls implements Stateful {
    private static final int DEEPEST = 256;
    /** A routine may step over this many bytes after its call, as the standard call does over its address. */
    private static final int INLINE_BYTES = 2;

    private static final int NONE = -1;

    private final int[] registers = new int[DEEPEST];
    private final int[] addresses = new int[DEEPEST];
    private int depth;
    /** The register that was left for one that simply went on, as in a trampoline. Going back to it is a jump. */
    private int lender = NONE;

    int depth() {
        return depth;
    }

    void interrupt(int register, int address) {
        if (depth < DEEPEST) {
            registers[depth] = register;
            addresses[depth++] = address;
        }
    }

    void sep(int from, int left, int to, int address) {
        if (address == left) {
            lender = from;
        } else if (to == lender) {
            lender = NONE;
        } else if (!resume(to, address) && isCall(from, to)) {
            interrupt(from, left);
        }
    }

    /** R0 runs only the start of a program. The standard call routine hands its caller's register to the callee. */
    private boolean isCall(int from, int to) {
        return from != 0 && to != 0 && (depth == 0 || registers[depth - 1] != to);
    }

    /** Ends the calls made since a program counter was left there, and says whether it was. */
    boolean resume(int register, int address) {
        for (int level = depth - 1; level >= 0; level--) {
            int skipped = address - addresses[level];
            if (registers[level] == register && skipped >= 0 && skipped <= INLINE_BYTES) {
                depth = level;
                return true;
            }
        }
        return false;
    }

    @Override
    public void exchange(State state) {
        state.bits("registers", registers, 4);
        state.bits("addresses", addresses, 16);
        depth = state.within("depth", depth, 0, DEEPEST);
        lender = state.within("lender", lender, NONE, 0xF);
    }
}
