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
    private static final int NO_LOOP = -1;

    private final boolean[] works = new boolean[OPCODES];
    private final boolean[] jumps = new boolean[OPCODES];
    private int head = NO_LOOP;
    private int turn;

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

    /** Takes an instruction of the main program, and gives the cycles of the waiting turn that it ends, if any. */
    int after(Executed step, int cycles) {
        int code = step.valueOf(0);
        turn += cycles;
        if (works[code]) {
            head = NO_LOOP;
        } else if (jumps[code]) {
            int target = step.machine().pc();
            if (target <= step.address()) {
                int waited = target == head ? turn : 0;
                head = target;
                turn = 0;
                return waited;
            }
        }
        return 0;
    }
}
