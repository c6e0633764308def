package playfield.workspace.map;

import org.jspecify.annotations.Nullable;
import playfield.assembler.machine.Range;
import playfield.assembler.machine.Target;
import playfield.workspace.map.Activity.Use;

/** A count for each use of each address. A page that is not used costs neither room nor time. */
public final class UseCounts {
    private static final int PAGE = 256;

    static final int PAGES = Target.MEMORY_SIZE / PAGE;

    private final int[] @Nullable [] pages = new int[Use.values().length * PAGES][];

    UseCounts() {}

    void add(Use use, int address) {
        int index = pageOf(use, address);
        int[] page = pages[index];
        if (page == null) {
            page = new int[PAGE];
            pages[index] = page;
        }
        page[address % PAGE]++;
    }

    /** The count of the busiest address of a range. */
    public int peak(Use use, Range range) {
        int peak = 0;
        int end = Math.min(range.last() + 1, Target.MEMORY_SIZE);
        for (int from = range.first(); from < end; from += PAGE - from % PAGE) {
            int[] page = pages[pageOf(use, from)];
            if (page != null) {
                for (int at = from % PAGE; at < Math.min(PAGE, from % PAGE + end - from); at++) {
                    peak = Math.max(peak, page[at]);
                }
            }
        }
        return peak;
    }

    @SuppressWarnings("EnumOrdinal") // An index into one array, for the replay's inner loop.
    private static int pageOf(Use use, int address) {
        return use.ordinal() * PAGES + address / PAGE;
    }
}
