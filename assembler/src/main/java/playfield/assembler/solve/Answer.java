package playfield.assembler.solve;

import java.util.List;

/** What the solver makes of some items. Each is named by its place in their list. */
public sealed interface Answer {
    /** A start for every item. */
    record Layout(List<Integer> starts) implements Answer {}

    /**
     * These items cannot all be placed, even with no others but the pinned.
     *
     * @param toCut one of them that lets them fit when it is {@code bytes} smaller, or -1 if none was found
     */
    record Conflict(List<Integer> items, int toCut, int bytes) implements Answer {}

    /** The budget ran out first. */
    record Undecided() implements Answer {}
}
