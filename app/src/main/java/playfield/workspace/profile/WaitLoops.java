package playfield.workspace.profile;

import java.util.Set;
import playfield.assembler.cpu.Cpu;
import playfield.assembler.cpu.Flow;
import playfield.assembler.cpu.Opcode;
import playfield.workspace.history.Executed;

/** Finds the turns of loops that only load, compare and jump. Such a loop changes nothing, so it is waiting. */
final class WaitLoops {
    private static final Set<String> ONLY_LOOK =
            Set.of("lda", "ldx", "ldy", "cmp", "cpx", "cpy", "bit", "and", "ora", "eor", "nop");
    private static final int OPCODES = 256;
    private static final int LONGEST_TURN = 64;
    private static final int NO_LOOP = -1;

    private final boolean[] works = new boolean[OPCODES];
    private final boolean[] jumps = new boolean[OPCODES];
    private final int[] sites = new int[LONGEST_TURN];
    private final int[] costs = new int[LONGEST_TURN];
    private int head = NO_LOOP;
    private int length;

    WaitLoops(Cpu cpu) {
        for (int code = 0; code < OPCODES; code++) {
            Opcode opcode = cpu.decode(code);
            Flow flow = opcode == null ? Flow.NEXT : opcode.mnemonic().flow();
            jumps[code] = flow == Flow.BRANCH || flow == Flow.JUMP;
            works[code] = opcode == null
                    || (flow == Flow.NEXT
                            && !ONLY_LOOK.contains(opcode.mnemonic().name()));
        }
    }

    /** Takes an instruction of the main program. If it ends a turn of waiting, gives that turn's cycles, now tallied. */
    int after(Executed step, int site, int cycles, Tally tally) {
        int code = step.valueOf(0);
        if (works[code] || length == LONGEST_TURN) {
            head = NO_LOOP;
            length = 0;
            return 0;
        }
        sites[length] = site;
        costs[length++] = cycles;
        return jumps[code] && step.machine().pc() <= step.address()
                ? endTurn(step.machine().pc(), tally)
                : 0;
    }

    private int endTurn(int target, Tally tally) {
        int waited = 0;
        if (target == head) {
            for (int i = 0; i < length; i++) {
                tally.add(sites[i], Tally.WAITING, costs[i]);
                waited += costs[i];
            }
        }
        head = target;
        length = 0;
        return waited;
    }
}
