package playfield.workspace.history;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToLongFunction;

/** History in stretches, each from a keyframe to the next. Past a budget of memory, the oldest are forgotten. */
final class Keyframes {
    static final class Stretch {
        final Keyframe start;
        Footprint footprint = new Footprint();
        private long bytes;

        private Stretch(Keyframe start) {
            this.start = start;
            bytes = start.machine().ownBytes() + start.probes().ownBytes();
        }
    }

    private final long budget;
    private final List<Stretch> stretches = new ArrayList<>();
    private long bytes;

    Keyframes(long budget) {
        this.budget = budget;
    }

    long bytes() {
        return bytes;
    }

    Stretch get(int index) {
        return stretches.get(index);
    }

    Stretch last() {
        return get(stretches.size() - 1);
    }

    void add(Keyframe keyframe) {
        if (!stretches.isEmpty()) {
            Footprint earlier = stretches.size() > 1 ? get(stretches.size() - 2).footprint : new Footprint();
            long own = last().footprint.shareWith(earlier);
            last().bytes += own;
            bytes += own;
        }
        stretches.add(new Stretch(keyframe));
        bytes += last().bytes;
        while (bytes > budget && stretches.size() > 1) {
            bytes -= stretches.remove(0).bytes;
        }
    }

    /** Forgets the keyframes after a moment. */
    void cutAfter(long moment) {
        while (last().start.moment() > moment) {
            bytes -= stretches.remove(stretches.size() - 1).bytes;
        }
        last().footprint = last().footprint.copy();
    }

    void clear() {
        stretches.clear();
        bytes = 0;
    }

    /** The index of the last stretch that starts at or before a time, or else of the first. */
    int indexAt(ToLongFunction<Keyframe> clock, long time) {
        int low = 0;
        int high = stretches.size() - 1;
        while (low < high) {
            int middle = (low + high + 1) >>> 1;
            if (clock.applyAsLong(get(middle).start) <= time) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return low;
    }
}
