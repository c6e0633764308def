package playfield.assembler.size;

import java.util.BitSet;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import playfield.assembler.cpu.Flow;
import playfield.assembler.cpu.Opcode;
import playfield.assembler.model.Chunk;
import playfield.assembler.model.Evaluator;
import playfield.assembler.model.Program;
import playfield.assembler.model.Section;
import playfield.assembler.model.Term;

/** What the Size pass gives. */
public final class Sizes {
    /** Sizes stop growing here, far beyond any memory, so that sums cannot overflow. */
    static final int HUGE = 1 << 29;

    private final Program program;
    private final int[] offsets;
    private final @Nullable Opcode[] opcodes;
    private final BitSet lengthened;
    private final Evaluator unplaced;
    private final Map<Integer, Rewrite> rewrites;

    Sizes(
            Program program,
            int[] offsets,
            @Nullable Opcode[] opcodes,
            BitSet lengthened,
            Map<Integer, Rewrite> rewrites) {
        this.rewrites = rewrites;
        this.program = program;
        this.offsets = offsets;
        this.opcodes = opcodes;
        this.lengthened = lengthened;
        this.unplaced = new Evaluator(program, offsets, Evaluator.Positions.NONE);
    }

    /** A point's distance from the start of its Section. */
    public int offset(int point) {
        return offsets[point];
    }

    /** Works out Terms from these offsets and some addresses. */
    public Evaluator evaluator(Evaluator.Positions positions) {
        return new Evaluator(program, offsets, positions);
    }

    /** The size of a statement. */
    public int size(int point) {
        return offsets[point + 1] - offsets[point];
    }

    public int size(Section section) {
        return offsets[section.end()];
    }

    /** An instruction's encoding, the short one for a jump of two sizes; null if it has none. */
    public @Nullable Opcode opcode(int point) {
        return opcodes[point];
    }

    /** What stands in an instruction's place, or null. */
    public @Nullable Rewrite rewrite(int point) {
        return rewrites.isEmpty() ? null : rewrites.get(point);
    }

    /** Whether a jump of two sizes came out long. */
    public boolean isLong(int point) {
        return lengthened.get(point);
    }

    /** The last point of a Section that starts at or before an offset; its first point if the offset is negative. */
    public int pointAt(int section, long offset) {
        int low = program.section(section).first();
        int high = program.section(section).end();
        while (low < high) {
            int middle = (low + high + 1) >>> 1;
            if (offsets[middle] <= offset) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return low;
    }

    /** An Address's distance from the start of its Section, or {@link Evaluator#UNKNOWN}. */
    public long offsetOf(Term address) {
        return unplaced.offset(address);
    }

    /** Whether a byte is the operand of an instruction that does not jump, or an opcode under {@code .alt}. */
    public boolean isPatchable(int section, long offset) {
        int point = pointAt(section, offset);
        Chunk chunk = program.chunk(point);
        return offset == offsets[point]
                ? chunk.alternatives() != null
                : offset > 0 && chunk.kind() == Chunk.Kind.INSTRUCTION && chunk.flow() == Flow.NEXT;
    }

    /** Adds two sizes. */
    public static int sum(int a, int b) {
        return Math.min(HUGE, a + b);
    }
}
