package playfield.workspace.language;

import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;
import playfield.assembler.lex.Token;
import playfield.assembler.lex.TokenKind;

/** Says what may be typed at the caret. The text may be newer than the build, which supplies the names. */
public final class Completion {
    private Completion() {}

    /**
     * The column at which the word being typed starts, given its line up to the caret. It is empty where nothing is
     * offered: in a comment, a number, a Module's string, or a name that is being defined in column one.
     */
    public static OptionalInt wordStart(String before, boolean inProjectFile) {
        Line line = Line.loose(before);
        if (line.commentStart() < before.length()) {
            return OptionalInt.empty();
        }
        Token last = line.tokenAt(before.length() - 1).orElse(null);
        if (last == null) {
            return OptionalInt.of(before.length());
        }
        String text = line.text(last);
        return switch (last.kind()) {
            case NAME, LOCAL ->
                last.start() == 0 && !inProjectFile
                        ? OptionalInt.empty()
                        : OptionalInt.of(last.start() + text.lastIndexOf('.') + 1);
            case DOT_NAME -> OptionalInt.of(last.start() + (text.lastIndexOf('.') > 0 ? text.lastIndexOf('.') + 1 : 0));
            case DOT -> OptionalInt.of(qualifier(line, last.end()).isEmpty() ? last.start() : last.end());
            case BAD -> inProjectFile && text.startsWith("\"") ? OptionalInt.of(last.start() + 1) : OptionalInt.empty();
            case NUMBER, STRING, CHARACTER -> OptionalInt.empty();
            default -> OptionalInt.of(before.length());
        };
    }

    /** All that fits the word from {@code start} up to {@code caret}, whatever its letters; the likeliest first. */
    public static List<Suggestion> at(Source source, int start, int caret) {
        Stream<Suggestion> found = source.isProjectFile()
                ? new ProjectCompletion(source, start).suggestions()
                : new ModuleCompletion(source, start, caret).suggestions();
        Set<String> seen = new HashSet<>();
        return found.filter(suggestion -> seen.add(suggestion.text())).toList();
    }

    /** The names and dots that a word at an offset goes on from, such as {@code worker.}; empty if there are none. */
    static String qualifier(Line line, int start) {
        return line.tokenAt(start - 2)
                .filter(token -> token.kind() == TokenKind.NAME || token.kind() == TokenKind.DOT_NAME)
                .map(token -> line.file().text().substring(token.start(), start))
                .filter(text -> text.endsWith("."))
                .orElse("");
    }
}
