package playfield.assembler.trace;

import java.util.Arrays;
import java.util.BitSet;

/** 64 bits for each point or Section. Clearing and reading them cost only as much as those that have any set. */
final class Masks {
    private final long[] masks;
    private final BitSet used = new BitSet();

    Masks(int count) {
        masks = new long[count];
    }

    long get(int index) {
        return masks[index];
    }

    /** Sets some bits, and says whether any of them is new. */
    boolean add(int index, long bits) {
        long before = masks[index];
        if ((bits & ~before) == 0) {
            return false;
        }
        if (before == 0) {
            used.set(index);
        }
        masks[index] = before | bits;
        return true;
    }

    /** The first index from this one on that has a bit set, or -1. */
    int next(int from) {
        return used.nextSetBit(from);
    }

    void clear() {
        for (int start = next(0); start >= 0; ) {
            int end = used.nextClearBit(start);
            Arrays.fill(masks, start, end, 0);
            start = next(end);
        }
        used.clear();
    }

    /** For each of some runs of bits, given from the lowest up, the indexes that have a bit of it. */
    Runs[] split(long[] groups) {
        var sets = new Runs[groups.length];
        var groupOfBit = new int[Long.SIZE];
        for (int group = 0; group < groups.length; group++) {
            sets[group] = new Runs();
            Arrays.fill(
                    groupOfBit,
                    Long.numberOfTrailingZeros(groups[group]),
                    Long.SIZE - Long.numberOfLeadingZeros(groups[group]),
                    group);
        }
        // Bits come in long runs, so only the ends of those are looked at.
        var runStarts = new int[groups.length];
        long before = 0;
        for (int index = next(0); index >= 0; index = before == 0 ? next(index + 1) : index + 1) {
            long now = index < masks.length ? masks[index] : 0;
            for (long changed = before ^ now; changed != 0; ) {
                int group = groupOfBit[Long.numberOfTrailingZeros(changed)];
                changed &= ~groups[group];
                if ((before & groups[group]) == 0) {
                    runStarts[group] = index;
                } else if ((now & groups[group]) == 0) {
                    sets[group].add(runStarts[group], index);
                }
            }
            before = now;
        }
        return sets;
    }
}
