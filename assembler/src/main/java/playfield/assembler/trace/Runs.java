package playfield.assembler.trace;

import java.util.Arrays;
import java.util.BitSet;

/** A set of points or Sections, kept as its unbroken runs so that its size does not depend on the program's. */
final class Runs {
    private static final int[] NONE = {};

    /** Rising: where each run starts, then the number after its last. */
    private int[] bounds = NONE;

    private int count;

    /** How many bounds are at or below a number, which is odd if it lies in a run. */
    private int rank(int number) {
        if (count == 0 || number >= bounds[count - 1]) {
            return count;
        }
        int found = Arrays.binarySearch(bounds, 0, count, number);
        return found >= 0 ? found + 1 : -found - 1;
    }

    boolean contains(int number) {
        return rank(number) % 2 == 1;
    }

    /** Adds the numbers from a start up to, and not including, an end. */
    void add(int start, int end) {
        int below = rank(start - 1);
        int above = rank(end);
        int first = below % 2 == 1 ? bounds[--below] : start;
        int last = above % 2 == 1 ? bounds[above++] : end;
        int after = count - above;
        count = below + 2 + after;
        if (count > bounds.length) {
            bounds = Arrays.copyOf(bounds, Math.max(count, 2 * bounds.length));
        }
        if (after > 0) {
            System.arraycopy(bounds, above, bounds, below + 2, after);
        }
        bounds[below] = first;
        bounds[below + 1] = last;
    }

    void addAll(Runs other) {
        for (int i = 0; i < other.count; i += 2) {
            add(other.bounds[i], other.bounds[i + 1]);
        }
    }

    /** The highest number in both, or -1. */
    int lastWith(Runs other) {
        if (other.count < count) {
            return other.lastWith(this);
        }
        for (int i = count - 2; i >= 0; i -= 2) {
            int last = bounds[i + 1] - 1;
            int rank = other.rank(last);
            if (rank % 2 == 1) {
                return last;
            } else if (rank > 0 && other.bounds[rank - 1] > bounds[i]) {
                return other.bounds[rank - 1] - 1;
            }
        }
        return -1;
    }

    boolean intersects(Runs other) {
        return lastWith(other) >= 0;
    }

    static Runs of(BitSet numbers) {
        var runs = new Runs();
        for (int start = numbers.nextSetBit(0); start >= 0; ) {
            int end = numbers.nextClearBit(start);
            runs.add(start, end);
            start = numbers.nextSetBit(end);
        }
        return runs;
    }

    BitSet toBitSet() {
        var numbers = new BitSet();
        for (int i = 0; i < count; i += 2) {
            numbers.set(bounds[i], bounds[i + 1]);
        }
        return numbers;
    }
}
