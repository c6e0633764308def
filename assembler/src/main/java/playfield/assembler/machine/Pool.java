package playfield.assembler.machine;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Memory that Sections of one sort are placed in, as ascending ranges. */
public record Pool(List<Range> ranges) {
    public Pool {
        ranges = List.copyOf(ranges);
    }

    public static Pool of(BitSet addresses) {
        List<Range> ranges = new ArrayList<>();
        int first = addresses.nextSetBit(0);
        while (first >= 0) {
            int end = addresses.nextClearBit(first);
            ranges.add(new Range(first, end - 1));
            first = addresses.nextSetBit(end);
        }
        return new Pool(ranges);
    }

    public int size() {
        int size = 0;
        for (Range range : ranges) {
            size += range.size();
        }
        return size;
    }

    public boolean overlaps(int start, int size) {
        for (int i = 0; i < ranges.size(); i++) {
            if (ranges.get(i).overlaps(start, size)) {
                return true;
            }
        }
        return false;
    }

    public BitSet addresses() {
        var addresses = new BitSet();
        for (Range range : ranges) {
            addresses.set(range.first(), range.last() + 1);
        }
        return addresses;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other == this
                || (other instanceof Pool it && ranges.size() == it.ranges.size() && ranges.equals(it.ranges));
    }

    @Override
    public int hashCode() {
        return ranges.hashCode();
    }
}
