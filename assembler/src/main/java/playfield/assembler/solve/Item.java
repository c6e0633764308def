package playfield.assembler.solve;

import java.util.BitSet;
import java.util.List;
import playfield.assembler.machine.Pool;
import playfield.assembler.machine.Range;

/**
 * Something to place.
 *
 * @param at its address if it is pinned, and otherwise -1
 * @param pool where it may lie
 * @param clashes the items that it may not overlap, by their places in the list. Never changed once given
 */
public record Item(int size, int at, int align, List<Part> parts, Pool pool, BitSet clashes) {
    /** A stretch of an item that may not cross a multiple of {@code within}. */
    public record Part(int offset, int size, int within) {}

    boolean isPinned() {
        return at >= 0;
    }

    /** Whether any start that leaves it in its pool will do. */
    boolean isPlain() {
        return align == 1 && parts.isEmpty();
    }

    /** Its lowest start from an address up, with nothing in its way; -1 if there is none. */
    int lowestFrom(int from) {
        for (Range range : pool.ranges()) {
            int start = Math.max(from, range.first());
            while (start <= range.last()) {
                start += Math.floorMod(-start, align);
                if (start + Math.max(1, size) > range.last() + 1) {
                    break;
                }
                int shift = shiftOverBoundary(start);
                if (shift == 0) {
                    return start;
                }
                start += shift;
            }
        }
        return -1;
    }

    private int shiftOverBoundary(int start) {
        for (Part part : parts) {
            int into = (start + part.offset) % part.within;
            if (into + part.size > part.within) {
                return part.within - into;
            }
        }
        return 0;
    }

    /** The same with bytes taken off its end. */
    Item cutTo(int smaller) {
        List<Part> kept = parts.stream()
                .filter(part -> part.offset < smaller)
                .map(part -> new Part(part.offset, Math.min(part.size, smaller - part.offset), part.within))
                .toList();
        return new Item(smaller, at, align, kept, pool, clashes);
    }

    Item with(Pool otherPool, BitSet otherClashes) {
        return new Item(size, at, align, parts, otherPool, otherClashes);
    }
}
