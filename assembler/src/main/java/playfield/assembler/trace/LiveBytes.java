package playfield.assembler.trace;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import playfield.assembler.cpu.Access;
import playfield.assembler.cpu.Mnemonic;
import playfield.assembler.model.Cancellation;
import playfield.assembler.model.Chunk;
import playfield.assembler.model.IntList;
import playfield.assembler.model.Program;
import playfield.assembler.model.Section;
import playfield.assembler.size.Sizes;

/**
 * Solves liveness backwards from the uses, with a bit for each byte, for as many Temporaries at once as fit a long. The
 * work is in proportion to the code in which any of them is live.
 */
final class LiveBytes {
    /** The bytes from this offset up share one bit, and no store ends their life. */
    private static final int TAIL = Long.SIZE - 1;

    private final Program program;
    private final Sizes sizes;
    private final ControlFlow flow;
    /** The bytes that are needed at each point; once those have spread, also those that it names. */
    private final Masks needed;

    private final long[] stored;
    /** The calls of a Section into itself. */
    private final BitSet innerCalls = new BitSet();

    private final Masks flooded;
    private final Masks where;
    private final Masks below;
    private final BitSet waiting = new BitSet();
    private int waitingCount;

    /** The bits of each Temporary that is being solved. */
    private long[] lanes = {};

    /**
     * How a Temporary is used.
     *
     * @param mentions the points that name it
     * @param followers the Sections that reach it through a pointer
     */
    record Uses(Section temporary, IntList mentions, Set<Integer> followers) {}

    /**
     * What is known of one Temporary.
     *
     * @param heldOver the calls of a Section into itself after which its value is still needed
     */
    record Life(Uses uses, Footprint footprint, IntList heldOver) {}

    LiveBytes(Program program, Sizes sizes, ControlFlow flow) {
        this.program = program;
        this.sizes = sizes;
        this.flow = flow;
        // A bit that stays set, as a BitSet that loses its highest searches all the way down for the next.
        waiting.set(program.pointCount());
        needed = new Masks(program.pointCount());
        stored = new long[program.pointCount()];
        flooded = new Masks(program.sections().size());
        where = new Masks(program.sections().size());
        below = new Masks(program.sections().size());
        for (int call = 0; call < flow.callEdges.size(); call++) {
            if (flow.sectionOf(flow.callEdges.source(call)) == flow.sectionOf(flow.callEdges.target(call))) {
                innerCalls.set(flow.callEdges.source(call));
            }
        }
    }

    List<Life> solve(List<Uses> all, Cancellation cancellation) {
        List<Life> lives = new ArrayList<>();
        while (lives.size() < all.size()) {
            cancellation.check();
            int end = lives.size();
            for (int bits = 0; end < all.size() && bits + width(all.get(end)) <= Long.SIZE; end++) {
                bits += width(all.get(end));
            }
            lives.addAll(solveTogether(all.subList(lives.size(), end)));
        }
        return lives;
    }

    private int width(Uses uses) {
        return Math.max(1, Math.min(sizes.size(uses.temporary()), Long.SIZE));
    }

    private List<Life> solveTogether(List<Uses> batch) {
        lanes = new long[batch.size()];
        for (int i = 0, shift = 0; i < lanes.length; i++) {
            Uses uses = batch.get(i);
            lanes[i] = -1L >>> (Long.SIZE - width(uses)) << shift;
            shift += width(uses);
            for (int mention = 0; mention < uses.mentions().size(); mention++) {
                mention(uses.mentions().get(mention), uses.temporary(), lanes[i]);
            }
            for (int follower : uses.followers()) {
                flood(follower, lanes[i]);
            }
        }
        spreadNeeds();
        List<Life> lives = lives(batch);
        for (Masks masks : List.of(needed, flooded, where, below)) {
            masks.clear();
        }
        return lives;
    }

    private void mention(int point, Section temporary, long lane) {
        Chunk chunk = program.chunk(point);
        if (flow.unknown.get(chunk.section())) {
            flood(chunk.section(), lane);
        }
        Mnemonic mnemonic = chunk.mnemonic();
        if (mnemonic == null
                || chunk.takesAddresses()
                || chunk.goesToOperand()
                || chunk.operandSection() != temporary.index()) {
            need(point, lane);
            return;
        }
        long offset = sizes.offsetOf(chunk.operand());
        boolean isExact = !chunk.shape().isIndexed()
                && !flow.patches.operands.get(point)
                && offset >= 0
                && offset < sizes.size(temporary);
        if (mnemonic.access() == Access.WRITE && !chunk.shape().isIndirect()) {
            stored[point] |= isExact && offset < TAIL ? bit(offset, lane) : 0;
        } else if (isExact) {
            need(point, bit(offset, lane) | (chunk.shape().isIndirect() ? bit(offset + 1, lane) : 0));
        } else {
            need(point, lane);
        }
    }

    private static long bit(long offset, long lane) {
        return (Long.lowestOneBit(lane) << Math.min(offset, TAIL)) & lane;
    }

    private void need(int point, long bytes) {
        if (needed.add(point, bytes) && !waiting.get(point)) {
            waiting.set(point);
            waitingCount++;
        }
    }

    /** Sweeps from the last point to the first, so that the needs of many uses travel on together. */
    private void spreadNeeds() {
        int point = -1;
        while (waitingCount > 0) {
            point = waiting.previousSetBit(point);
            if (point < 0) {
                point = waiting.previousSetBit(program.pointCount() - 1);
            }
            waiting.clear(point);
            waitingCount--;
            int section = flow.sectionOf(point);
            if (flow.unknown.get(section)) {
                floodWithNeeds(section, needed.get(point));
            }
            for (int edge = flow.predecessors.first(point); edge < flow.predecessors.end(point); edge++) {
                int before = flow.predecessors.target(edge);
                need(before, needed.get(point) & ~stored[before]);
            }
        }
    }

    private void floodWithNeeds(int section, long bytes) {
        if ((bytes & ~flooded.get(section)) != 0) {
            long whole = 0;
            for (long lane : lanes) {
                whole |= (lane & bytes) == 0 ? 0 : lane;
            }
            flood(section, whole);
        }
    }

    private void flood(int index, long bytes) {
        if (flooded.add(index, bytes)) {
            Section section = program.section(index);
            for (int point = section.first(); point <= section.end(); point++) {
                need(point, bytes);
            }
        }
    }

    private List<Life> lives(List<Uses> batch) {
        var holding = new IntList();
        for (int call = innerCalls.nextSetBit(0); call >= 0; call = innerCalls.nextSetBit(call + 1)) {
            if (needed.get(call + 1) != 0) {
                holding.add(call);
            }
        }
        var heldOver = new IntList[lanes.length];
        for (int i = 0; i < lanes.length; i++) {
            heldOver[i] = heldOver(holding, lanes[i]);
            IntList mentions = batch.get(i).mentions();
            for (int mention = 0; mention < mentions.size(); mention++) {
                needed.add(mentions.get(mention), lanes[i]);
                stored[mentions.get(mention)] = 0;
            }
        }
        for (int point = needed.next(0); point >= 0; point = needed.next(point + 1)) {
            where.add(flow.sectionOf(point), needed.get(point));
            for (int edge = flow.calls.first(point); edge < flow.calls.end(point); edge++) {
                below.add(flow.sectionOf(flow.calls.target(edge)), needed.get(point));
            }
        }
        flow.transfers.spread(below);
        Runs[] points = needed.split(lanes);
        Runs[] sections = where.split(lanes);
        Runs[] callees = below.split(lanes);
        List<Life> lives = new ArrayList<>(lanes.length);
        for (int i = 0; i < lanes.length; i++) {
            lives.add(new Life(batch.get(i), new Footprint(points[i], sections[i], callees[i]), heldOver[i]));
        }
        return lives;
    }

    /** Those of some calls after which a Temporary is needed. */
    private IntList heldOver(IntList calls, long lane) {
        var held = new IntList(0);
        for (int i = 0; i < calls.size(); i++) {
            if ((needed.get(calls.get(i) + 1) & lane) != 0) {
                held.add(calls.get(i));
            }
        }
        return held;
    }
}
