package playfield.ui.editor;

import java.util.Comparator;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The words of a line of source. Those of prose would join {@code end-start} or {@code 1,2,3} into one. */
final class Words {
    private static final Pattern WORD = Pattern.compile("(?U)[@$%]?(\\w+)|(?:(?![@$%]\\w)[^\\w\\s])++");

    private Words() {}

    /** The start of the word before a column, or else of the line. */
    static int startBefore(String line, int column) {
        return of(line).mapToInt(MatchResult::start)
                .filter(start -> start < column)
                .max()
                .orElse(0);
    }

    /** The end of the word after a column, or else of the line. */
    static int endAfter(String line, int column) {
        return of(line).mapToInt(MatchResult::end)
                .filter(end -> end > column)
                .findFirst()
                .orElse(line.length());
    }

    /** The word that touches a column; a name or a number rather than the signs beside it. */
    static Optional<MatchResult> at(String line, int column) {
        return of(line).filter(word -> word.start() <= column && column <= word.end())
                .min(Comparator.comparing(word -> word.group(1) == null));
    }

    private static Stream<MatchResult> of(String line) {
        return WORD.matcher(line).results();
    }
}
