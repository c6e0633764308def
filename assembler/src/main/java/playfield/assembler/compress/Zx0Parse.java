package playfield.assembler.compress;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Finds the copies that give the fewest bits in ZX0, as a shortest path over the input's positions.
 *
 * <p>A copy may reuse the last offset after literals, so a path's future depends on that offset too. Call a stretch in
 * which every byte equals the one so far back a <em>run</em> of that offset. A literal costs 8 bits and a longer copy at
 * most 2, so a reuse starts where a run starts, and the copy before it ends where a run ends. Only those ends are kept
 * for each offset.
 */
final class Zx0Parse {
    private static final int NEVER = Integer.MAX_VALUE / 2;

    /** No two lengths differ by more in the bits that they take. */
    private static final int WIDEST_GAMMA = 48;

    private final byte[] plain;
    private final int reach;

    /** By position: the fewest bits for all before it, and the last copy on that path. */
    private final int[] bits;

    private final Copy[] lastCopy;

    /** The positions worth starting a copy at: ascending, each dearer than the one before. */
    private final int[] starts;

    private int startCount = 0;

    /** By offset: its copies worth following with literals, and the start of its run with the best way to reuse it. */
    private final @Nullable Ends[] ends;

    private final int[] runStart;
    private final int[] reuseBits;
    private final Copy[] reuseAfter;

    /** A copy, with the cheapest path up to its end. Literals fill the gap after the one before. */
    static final class Copy {
        final int start;
        final int end;
        final int offset;
        final boolean repeatsOffset;
        private final int bits;
        private final @Nullable Copy before;

        private Copy(int start, int end, int offset, boolean repeatsOffset, int bits, @Nullable Copy before) {
            this.start = start;
            this.end = end;
            this.offset = offset;
            this.repeatsOffset = repeatsOffset;
            this.bits = bits;
            this.before = before;
        }

        private int bitsWithLiteralsTo(int position) {
            return bits + 1 + gamma(position - end) + Byte.SIZE * (position - end);
        }

        /** Its cost against that of literals alone, by which copies that end at different places compare. */
        private int excess() {
            return bits - Byte.SIZE * end;
        }
    }

    /** Copies that literals may follow, latest first. An earlier one stays only while it has less excess. */
    private record Ends(Copy copy, @Nullable Ends earlier, int leastExcess) {
        static Ends add(@Nullable Ends list, Copy copy) {
            if (list != null && copy.excess() > list.leastExcess + WIDEST_GAMMA) {
                return list;
            }
            Ends earlier = list;
            while (earlier != null && earlier.copy.excess() >= copy.excess()) {
                earlier = earlier.earlier;
            }
            return new Ends(copy, earlier, earlier == null ? copy.excess() : earlier.leastExcess);
        }

        Copy bestFor(int position) {
            Copy best = copy;
            for (Ends other = earlier; other != null; other = other.earlier) {
                if (other.copy.bitsWithLiteralsTo(position) < best.bitsWithLiteralsTo(position)) {
                    best = other.copy;
                }
            }
            return best;
        }
    }

    Zx0Parse(byte[] plain, int reach) {
        this.plain = plain;
        this.reach = Math.min(reach, plain.length);
        bits = new int[plain.length + 1];
        lastCopy = new Copy[plain.length + 1];
        starts = new int[plain.length + 1];
        ends = new Ends[this.reach + 1];
        runStart = new int[this.reach + 1];
        reuseBits = new int[this.reach + 1];
        reuseAfter = new Copy[this.reach + 1];
    }

    /** The copies, in order. */
    List<Copy> cheapest(BooleanSupplier cancelled) {
        // The stream starts as if after a copy from offset 1, and its first literals have no flag.
        Ends anyOffset = Ends.add(null, new Copy(0, 0, 1, false, -1, null));
        ends[1] = anyOffset;
        int[] firstOfValue = new int[257];
        int[] byValue = positionsByValue(firstOfValue);
        int[] seen = firstOfValue.clone();
        for (int at = 0; at < plain.length; at++) {
            if (at % 64 == 0 && cancelled.getAsBoolean()) {
                throw new CancellationException();
            }
            int value = plain[at] & 0xFF;
            Copy copy = cheapestCopyThrough(at, byValue, firstOfValue[value], seen[value]++);
            int end = at + 1;
            lastCopy[end] = anyOffset.bestFor(end);
            bits[end] = lastCopy[end].bitsWithLiteralsTo(end);
            if (copy != null) {
                anyOffset = Ends.add(anyOffset, copy);
                if (copy.bits <= bits[end]) {
                    lastCopy[end] = copy;
                    bits[end] = copy.bits;
                }
            }
            // A copy with a new offset has two bytes at least, so this start is first of use one byte on.
            while (startCount > 0 && bits[starts[startCount - 1]] >= bits[at]) {
                startCount--;
            }
            if (at > 0) {
                starts[startCount++] = at;
            }
        }
        List<Copy> copies = new ArrayList<>();
        for (Copy copy = lastCopy[plain.length]; copy.before != null; copy = copy.before) {
            copies.add(copy);
        }
        Collections.reverse(copies);
        return copies;
    }

    /** Every position, sorted by the byte there; fills in where each value's positions start. */
    private int[] positionsByValue(int[] firstOfValue) {
        for (byte value : plain) {
            firstOfValue[(value & 0xFF) + 1]++;
        }
        for (int value = 1; value < firstOfValue.length; value++) {
            firstOfValue[value] += firstOfValue[value - 1];
        }
        int[] next = firstOfValue.clone();
        int[] positions = new int[plain.length];
        for (int at = 0; at < plain.length; at++) {
            positions[next[plain[at] & 0xFF]++] = at;
        }
        return positions;
    }

    /** The best copy whose last byte is at a position, given the earlier positions of that byte. */
    private @Nullable Copy cheapestCopyThrough(int at, int[] positions, int from, int to) {
        int end = at + 1;
        Copy best = null;
        int bestBits = NEVER;
        int longest = 1;
        for (int i = to - 1; i >= from && at - positions[i] <= reach; i--) {
            int source = positions[i];
            int offset = at - source;
            if (source == 0 || plain[source - 1] != plain[at - 1]) {
                startRun(offset, at);
            }
            int length = end - runStart[offset];
            boolean runEnds = end == plain.length || plain[source + 1] != plain[end];
            // A farther offset is no cheaper to name, so naming it helps only if it gives a longer copy.
            if (runEnds || length > longest || reuseBits[offset] + gamma(length) < bestBits) {
                longest = Math.max(longest, length);
                Copy copy = cheapestCopy(offset, end);
                if (copy != null && runEnds) {
                    ends[offset] = Ends.add(ends[offset], copy);
                }
                if (copy != null && copy.bits < bestBits) {
                    best = copy;
                    bestBits = copy.bits;
                }
            }
        }
        return best;
    }

    private void startRun(int offset, int at) {
        runStart[offset] = at;
        Ends earlier = ends[offset];
        if (earlier == null) {
            reuseBits[offset] = NEVER;
        } else {
            reuseAfter[offset] = earlier.bestFor(at);
            reuseBits[offset] = reuseAfter[offset].bitsWithLiteralsTo(at) + 1;
        }
    }

    private @Nullable Copy cheapestCopy(int offset, int end) {
        int first = runStart[offset];
        int least = reuseBits[offset] + gamma(end - first);
        int naming = 1 + gamma((offset - 1) / Zx0Writer.GROUP + 1) + 7;
        int start = -1;
        for (int i = startCount - 1; i >= 0 && starts[i] >= first; i--) {
            int total = bits[starts[i]] + naming + gamma(end - starts[i] - 1);
            if (total < least) {
                least = total;
                start = starts[i];
            }
        }
        if (start >= 0) {
            return new Copy(start, end, offset, false, least, lastCopy[start]);
        }
        return least < NEVER ? new Copy(first, end, offset, true, least, reuseAfter[offset]) : null;
    }

    /** The bits that a number takes. */
    private static int gamma(int value) {
        return 2 * (Integer.SIZE - Integer.numberOfLeadingZeros(value)) - 1;
    }
}
