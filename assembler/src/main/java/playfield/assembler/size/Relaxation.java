package playfield.assembler.size;

import playfield.assembler.cpu.Cpu;
import playfield.assembler.model.Chunk;
import playfield.assembler.model.Evaluator;
import playfield.assembler.model.IntList;
import playfield.assembler.model.Program;
import playfield.assembler.model.Term;

/**
 * Lengthens the jumps of one chain of Sections until all reach. A form only ever grows, so the result is the shortest
 * that works; and a jump that grows moves only the few short ones that pass over it, so the time is linear.
 */
final class Relaxation {
    /** More than any short branch spans. */
    private static final int NEIGHBOURHOOD = 256;

    private final Program program;
    private final Sizer sizer;
    private final Cpu cpu;
    private final Evaluator evaluator;
    private final IntList jumps = new IntList();
    private final IntList grown = new IntList();

    /** For each Section, its offset in its chain. */
    private final int[] bases;

    Relaxation(Program program, Sizer sizer) {
        this.program = program;
        this.sizer = sizer;
        this.cpu = program.cpu();
        this.evaluator = sizer.evaluator;
        this.bases = new int[program.sections().size()];
    }

    void settle(int head) {
        do {
            jumps.clear();
            int base = 0;
            for (int member = head; member >= 0; member = program.chains().next(member)) {
                bases[member] = base;
                base = Sizes.sum(base, sizer.layOut(program.section(member), jumps));
            }
        } while (!jumps.isEmpty() && lengthen());
    }

    /** One round over the jumps that are still short; says whether any grew. */
    private boolean lengthen() {
        int count = jumps.size();
        long[] from = new long[count];
        long[] anchor = new long[count];
        long[] distance = new long[count];
        for (int i = 0; i < count; i++) {
            Chunk jump = program.chunk(jumps.get(i));
            Term target = jump.operand();
            from[i] = (long) bases[jump.section()] + sizer.offset(jumps.get(i) + 1);
            long offset = evaluator.offset(target);
            distance[i] =
                    offset == Evaluator.UNKNOWN ? Integer.MAX_VALUE : bases[jump.operandSection()] + offset - from[i];
            anchor[i] = target instanceof Term.Address plain ? from[i] + distance[i] - plain.offset() : from[i];
            growIfShortOfTarget(i, distance[i]);
        }
        boolean any = !grown.isEmpty();
        while (!grown.isEmpty()) {
            int longer = grown.pop();
            int growth = sizer.lengthen(jumps.get(longer));
            for (int i = longer - 1; i >= 0 && from[longer] - from[i] < NEIGHBOURHOOD; i--) {
                if (anchor[i] >= from[longer] && distance[i] >= 0) {
                    distance[i] += growth;
                    growIfShortOfTarget(i, distance[i]);
                }
            }
            for (int i = longer + 1; i < count && from[i] - from[longer] < NEIGHBOURHOOD; i++) {
                if (anchor[i] < from[longer] && distance[i] < 0) {
                    distance[i] -= growth;
                    growIfShortOfTarget(i, distance[i]);
                }
            }
        }
        return any;
    }

    private void growIfShortOfTarget(int jump, long distance) {
        if (!cpu.branchReaches(distance) && sizer.markLong(jumps.get(jump))) {
            grown.add(jump);
        }
    }
}
