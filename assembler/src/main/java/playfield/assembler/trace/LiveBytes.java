package playfield.assembler.trace;

import java.util.BitSet;
import java.util.List;
import java.util.Set;
import playfield.assembler.cpu.Access;
import playfield.assembler.cpu.Mnemonic;
import playfield.assembler.model.Chunk;
import playfield.assembler.model.IntList;
import playfield.assembler.model.Program;
import playfield.assembler.model.Section;
import playfield.assembler.size.Sizes;

/**
 * Solves the liveness of one Temporary at a time, backwards from its uses, with a bit for each byte. The work is in
 * proportion to the code in which it is live.
 */
final class LiveBytes {
    /** The bytes from this offset up share one bit, and no store ends their life. */
    private static final int TAIL = Long.SIZE - 1;

    private final Program program;
    private final Sizes sizes;
    private final ControlFlow flow;
    private final long[] needed;
    private final long[] stored;
    private final IntList visited = new IntList();
    private final IntList waiting = new IntList();
    private final BitSet flooded = new BitSet();
    private long everyByte;
    private int size;

    /**
     * What is known of one Temporary.
     *
     * @param heldOver the calls after which its value is still needed
     */
    record Life(Footprint footprint, IntList heldOver) {}

    LiveBytes(Program program, Sizes sizes, ControlFlow flow) {
        this.program = program;
        this.sizes = sizes;
        this.flow = flow;
        needed = new long[program.pointCount()];
        stored = new long[program.pointCount()];
    }

    /**
     * Solves one Temporary.
     *
     * @param mentions the points that name it
     * @param followers the Sections that reach it through a pointer
     */
    Life solve(Section temporary, IntList mentions, Set<Integer> followers) {
        size = sizes.size(temporary);
        everyByte = size > TAIL ? -1 : (1L << Math.max(size, 1)) - 1;
        for (int i = 0; i < mentions.size(); i++) {
            mention(mentions.get(i), temporary);
        }
        for (int follower : followers) {
            flood(follower);
        }
        while (!waiting.isEmpty()) {
            int point = waiting.pop();
            floodIfUnknown(point);
            for (int edge = flow.predecessors.first(point); edge < flow.predecessors.end(point); edge++) {
                int before = flow.predecessors.target(edge);
                need(before, needed[point] & ~stored[before]);
            }
        }
        Life life = life(mentions);
        while (!visited.isEmpty()) {
            needed[visited.pop()] = 0;
        }
        for (int i = 0; i < mentions.size(); i++) {
            stored[mentions.get(i)] = 0;
        }
        flooded.clear();
        return life;
    }

    private void mention(int point, Section temporary) {
        Chunk chunk = program.chunk(point);
        floodIfUnknown(point);
        Mnemonic mnemonic = chunk.mnemonic();
        if (mnemonic == null
                || chunk.takesAddresses()
                || chunk.goesToOperand()
                || chunk.operand().section() != temporary.index()) {
            need(point, everyByte);
            return;
        }
        long offset = sizes.offsetOf(chunk.operand());
        boolean isExact =
                !chunk.shape().isIndexed() && !flow.patches.operands.get(point) && offset >= 0 && offset < size;
        if (mnemonic.access() == Access.WRITE && !chunk.shape().isIndirect()) {
            stored[point] = isExact && offset < TAIL ? bit(offset) : 0;
        } else if (isExact) {
            need(point, chunk.shape().isIndirect() ? bit(offset) | bit(offset + 1) : bit(offset));
        } else {
            need(point, everyByte);
        }
    }

    private long bit(long offset) {
        return (1L << Math.min(offset, TAIL)) & everyByte;
    }

    private void need(int point, long bytes) {
        if ((bytes & ~needed[point]) != 0) {
            if (needed[point] == 0) {
                visited.add(point);
            }
            needed[point] |= bytes;
            waiting.add(point);
        }
    }

    private void floodIfUnknown(int point) {
        if (flow.unknown.get(flow.sectionOf(point))) {
            flood(flow.sectionOf(point));
        }
    }

    private void flood(int index) {
        if (!flooded.get(index)) {
            flooded.set(index);
            Section section = program.section(index);
            for (int point = section.first(); point <= section.end(); point++) {
                need(point, everyByte);
            }
        }
    }

    private Life life(IntList mentions) {
        var live = new BitSet();
        var where = new BitSet();
        var called = new BitSet();
        var heldOver = new IntList();
        for (IntList points : List.of(visited, mentions)) {
            for (int i = 0; i < points.size(); i++) {
                int point = points.get(i);
                live.set(point);
                where.set(flow.sectionOf(point));
                for (int edge = flow.calls.first(point); edge < flow.calls.end(point); edge++) {
                    called.set(flow.sectionOf(flow.calls.target(edge)));
                }
                if (flow.calls.first(point) < flow.calls.end(point) && needed[point + 1] != 0) {
                    heldOver.add(point);
                }
            }
        }
        return new Life(new Footprint(live, where, flow.transfers.reach(called)), heldOver);
    }
}
