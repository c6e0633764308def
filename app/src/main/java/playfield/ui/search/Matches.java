package playfield.ui.search;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import playfield.documents.TextEdit;

/** The matches of a query in one text, in order. */
record Matches(List<TextEdit> all) {
    static final Matches NONE = new Matches(List.of());

    /** The first match at or after an offset, going round at the end. */
    Optional<TextEdit> from(int offset) {
        return at(indexFrom(offset));
    }

    /** The match after a selection; a match of no characters does not hold the search at its place. */
    Optional<TextEdit> after(int start, int end) {
        return from(start == end && selected(start, end).isPresent() ? end + 1 : end);
    }

    Optional<TextEdit> before(int offset) {
        return at(indexFrom(offset) - 1);
    }

    Optional<TextEdit> selected(int start, int end) {
        return from(start).filter(match -> match.start() == start && match.end() == end);
    }

    /** The matches that touch the characters from {@code start} up to {@code end}. */
    List<TextEdit> touching(int start, int end) {
        int first = indexFrom(start);
        return all.subList(first > 0 && all.get(first - 1).end() > start ? first - 1 : first, indexFrom(end));
    }

    String count(int start, int end) {
        if (all.isEmpty()) {
            return "No matches";
        }
        return selected(start, end).isPresent() ? (indexFrom(start) + 1) + " of " + all.size() : all.size() + " found";
    }

    private Optional<TextEdit> at(int index) {
        return all.isEmpty() ? Optional.empty() : Optional.of(all.get(Math.floorMod(index, all.size())));
    }

    private int indexFrom(int offset) {
        int found = Collections.binarySearch(
                all, new TextEdit(offset, offset, ""), Comparator.comparingInt(TextEdit::start));
        return found >= 0 ? found : -found - 1;
    }
}
