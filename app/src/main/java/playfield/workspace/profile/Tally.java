package playfield.workspace.profile;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Counts by the site of an instruction. A page gets its room when code first runs in it. */
final class Tally {
    static final int RUNS = 0;
    static final int TAKEN = 1;
    static final int CPU = 2;
    static final int STOLEN = 3;
    static final int WAITING = 4;

    private static final int COUNTS = 5;

    private static final int PAGE_SIZE = 256;

    private final long[] @Nullable [] pages;

    Tally(int sites) {
        pages = new long[(sites + PAGE_SIZE - 1) / PAGE_SIZE][];
    }

    void add(int site, int count, long amount) {
        long[] page = pages[site >> 8];
        if (page == null) {
            page = new long[PAGE_SIZE * COUNTS];
            pages[site >> 8] = page;
        }
        page[(site & 0xFF) * COUNTS + count] += amount;
    }

    Cost at(int site) {
        long[] page = pages[site >> 8];
        int at = (site & 0xFF) * COUNTS;
        return page == null
                ? Cost.NONE
                : new Cost(page[at + RUNS], page[at + TAKEN], page[at + CPU], page[at + STOLEN], page[at + WAITING]);
    }

    /** Those at which any cycle was spent, in rising order. */
    IntStream sites() {
        return IntStream.range(0, pages.length)
                .filter(page -> pages[page] != null)
                .flatMap(page -> IntStream.range(page * PAGE_SIZE, (page + 1) * PAGE_SIZE))
                .filter(site -> at(site).elapsed() > 0);
    }

    Tally copy() {
        var copy = new Tally(pages.length * PAGE_SIZE);
        Arrays.setAll(copy.pages, page -> pages[page] == null ? null : pages[page].clone());
        return copy;
    }
}
