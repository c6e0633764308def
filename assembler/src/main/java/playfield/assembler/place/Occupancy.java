package playfield.assembler.place;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import playfield.assembler.machine.Pool;
import playfield.assembler.machine.Range;
import playfield.assembler.machine.Target;
import playfield.assembler.model.Section;
import playfield.assembler.trace.Footprint;

/** The bytes that are taken, and for those that only Temporaries hold, when. */
final class Occupancy {
    private final BitSet taken = new BitSet(Target.MEMORY_SIZE);
    private final BitSet alwaysTaken = new BitSet(Target.MEMORY_SIZE);
    private final Map<Integer, Footprint> shared = new HashMap<>();

    /** Memory only fills, so the search for a shape goes on from where the last one ended, and not through every hole. */
    private final Map<Shape, Integer> searched = new HashMap<>();

    private record Shape(Pool pool, int size, int align, int within) {}

    /**
     * The lowest start in a pool at which a piece fits, or -1.
     *
     * @param footprint when the piece needs its memory; null for always
     */
    int firstFit(Piece piece, @Nullable Footprint footprint, Pool pool) {
        if (footprint != null || piece.members().size() > 1) {
            return search(piece, footprint, pool, 0);
        }
        Section.Placement placement = piece.head().placement();
        var shape = new Shape(pool, piece.size(), placement.align(), placement.within());
        int found = search(piece, null, pool, searched.getOrDefault(shape, 0));
        searched.put(shape, found < 0 ? Target.MEMORY_SIZE : found);
        return found;
    }

    private int search(Piece piece, @Nullable Footprint footprint, Pool pool, int from) {
        BitSet closed = footprint == null ? taken : alwaysTaken;
        for (Range range : pool.ranges()) {
            int start = piece.firstLegal(closed.nextClearBit(Math.max(from, range.first())));
            while (start <= range.last() && start + piece.size() <= range.last() + 1) {
                int obstacle = obstacle(start, piece.size(), footprint);
                if (obstacle < 0) {
                    return start;
                }
                start = piece.firstLegal(closed.nextClearBit(obstacle + 1));
            }
        }
        return -1;
    }

    /** The first of some bytes that is not to be had, or -1. */
    int obstacle(int start, int size, @Nullable Footprint footprint) {
        Footprint cleared = null;
        for (int at = taken.nextSetBit(start); at >= 0 && at < start + size; at = taken.nextSetBit(at + 1)) {
            if (footprint == null || alwaysTaken.get(at)) {
                return at;
            }
            Footprint there = requireNonNull(shared.get(at));
            if (there != cleared && there.clashesWith(footprint)) {
                return at;
            }
            cleared = there;
        }
        return -1;
    }

    void take(int start, int size, @Nullable Footprint footprint) {
        taken.set(start, start + size);
        if (footprint == null) {
            alwaysTaken.set(start, start + size);
            return;
        }
        // Neighbouring bytes with one history keep sharing one Footprint.
        Footprint before = null;
        Footprint after = footprint;
        for (int at = start; at < start + size; at++) {
            Footprint there = shared.get(at);
            if (there != before) {
                before = there;
                after = there == null ? footprint : there.plus(footprint);
            }
            shared.put(at, after);
        }
    }

    Pool free(Pool pool) {
        BitSet free = pool.addresses();
        free.andNot(taken);
        return Pool.of(free);
    }
}
