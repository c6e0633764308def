package playfield.ui.widgets;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** Ranks names against a few typed letters, as the command palette does. */
public final class Fuzzy {
    private static final int NO_MATCH = Integer.MAX_VALUE;

    private Fuzzy() {}

    private record Ranked<T>(T item, int cost) {}

    /** The items whose names hold the query's letters in order, best first. An empty query keeps them all as they are. */
    public static <T> List<T> filter(List<T> items, Function<T, String> name, String query) {
        String wanted = query.strip().toLowerCase(Locale.ROOT);
        if (wanted.isEmpty()) {
            return items;
        }
        return items.stream()
                .map(item -> new Ranked<>(item, cost(name.apply(item).toLowerCase(Locale.ROOT), wanted)))
                .filter(ranked -> ranked.cost() != NO_MATCH)
                .sorted(Comparator.comparingInt(Ranked::cost))
                .map(Ranked::item)
                .toList();
    }

    /** Lower is better: the start of the name, then of a word, then anywhere, then scattered; shorter names first. */
    private static int cost(String name, String query) {
        int at = name.indexOf(query);
        if (at >= 0) {
            return (at == 0 ? 0 : startsWord(name, at) ? 1000 : 2000) + name.length();
        }
        int cost = 3000 + name.length();
        for (char letter : query.replace(" ", "").toCharArray()) {
            int next = name.indexOf(letter, at + 1);
            if (next < 0) {
                return NO_MATCH;
            }
            cost += next == at + 1 || startsWord(name, next) ? 0 : 100;
            at = next;
        }
        return cost;
    }

    private static boolean startsWord(String name, int at) {
        return at == 0 || !Character.isLetterOrDigit(name.charAt(at - 1));
    }
}
