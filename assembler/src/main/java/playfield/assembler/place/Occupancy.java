package playfield.assembler.place;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import playfield.assembler.machine.Pool;
import playfield.assembler.machine.Range;
import playfield.assembler.machine.Target;
import playfield.assembler.trace.Footprint;

/** The bytes that are taken in one Phase and Bank, and for those that only Temporaries hold, when. */
final class Occupancy {
    /** A search that meets this many obstacles has probably found a point at which many Temporaries are live. */
    private static final int CROWD = 64;

    private final BitSet taken = new BitSet(Target.MEMORY_SIZE);
    private final BitSet alwaysTaken = new BitSet(Target.MEMORY_SIZE);
    /** By address, up to the last Temporary. */
    private @Nullable History[] shared = {};

    /** Whatever is live at this point can pass all of {@link #closedInCrowd} at once. */
    private int crowdedPoint = -1;

    private final BitSet closedInCrowd = new BitSet();

    /** When some bytes, which have all held the same Temporaries, are in use. */
    private static final class History {
        final Footprint footprint;
        private int bytes;

        private History(Footprint footprint, int bytes) {
            this.footprint = footprint;
            this.bytes = bytes;
        }

        /** Adds a Temporary to so many bytes of a History, which is copied only if it has others. */
        static History extend(@Nullable History before, int bytes, Footprint added) {
            if (before == null) {
                return new History(added.copy(), bytes);
            }
            History after = before;
            if (bytes < before.bytes) {
                before.bytes -= bytes;
                after = new History(before.footprint.copy(), bytes);
            }
            after.footprint.add(added);
            return after;
        }
    }

    /**
     * The lowest start in a pool, from an address up, at which a piece fits; or -1.
     *
     * @param footprint when the piece needs its memory; null for always
     */
    int search(Piece piece, @Nullable Footprint footprint, Pool pool, int from) {
        BitSet closed = footprint == null ? taken : isInCrowd(footprint) ? closedInCrowd : alwaysTaken;
        int obstacles = 0;
        for (int i = 0; i < pool.ranges().size(); i++) {
            Range range = pool.ranges().get(i);
            int start = piece.firstLegal(closed.nextClearBit(Math.max(from, range.first())));
            while (start <= range.last() && start + piece.size() <= range.last() + 1) {
                int obstacle = obstacle(start, piece.size(), footprint);
                if (obstacle < 0) {
                    return start;
                }
                if (footprint != null && !alwaysTaken.get(obstacle) && ++obstacles == CROWD) {
                    findCrowd(footprint.lastPointWith(requireNonNull(shared[obstacle]).footprint));
                    closed = isInCrowd(footprint) ? closedInCrowd : alwaysTaken;
                }
                start = piece.firstLegal(closed.nextClearBit(obstacle + 1));
            }
        }
        return -1;
    }

    private boolean isInCrowd(Footprint footprint) {
        return crowdedPoint >= 0 && footprint.isLiveAt(crowdedPoint);
    }

    private void findCrowd(int point) {
        crowdedPoint = point;
        closedInCrowd.clear();
        closedInCrowd.or(alwaysTaken);
        for (int at = taken.nextSetBit(0); at >= 0 && at < shared.length; at = taken.nextSetBit(at + 1)) {
            History there = shared[at];
            if (there != null && isInCrowd(there.footprint)) {
                closedInCrowd.set(at);
            }
        }
    }

    /** The first of some bytes that is not to be had, or -1. */
    int obstacle(int start, int size, @Nullable Footprint footprint) {
        Footprint cleared = null;
        // Looking up from a free byte could cross all the memory that is left.
        int last = taken.previousSetBit(start + size - 1);
        for (int from = start; from <= last; ) {
            int at = taken.nextSetBit(from);
            from = at + 1;
            if (footprint == null || alwaysTaken.get(at)) {
                return at;
            }
            Footprint there = requireNonNull(shared[at]).footprint;
            if (there != cleared && there.clashesWith(footprint)) {
                return at;
            }
            cleared = there;
        }
        return -1;
    }

    void take(int start, int size, @Nullable Footprint footprint) {
        taken.set(start, start + size);
        if (footprint == null ? crowdedPoint >= 0 : isInCrowd(footprint)) {
            closedInCrowd.set(start, start + size);
        }
        if (footprint == null) {
            alwaysTaken.set(start, start + size);
            return;
        }
        if (shared.length < start + size) {
            shared = Arrays.copyOf(shared, Math.max(start + size, 2 * shared.length));
        }
        for (int at = start; at < start + size; ) {
            int end = at + 1;
            while (end < start + size && shared[end] == shared[at]) {
                end++;
            }
            Arrays.fill(shared, at, end, History.extend(shared[at], end - at, footprint));
            at = end;
        }
    }

    Pool free(Pool pool) {
        BitSet free = pool.addresses();
        free.andNot(taken);
        return Pool.of(free);
    }
}
