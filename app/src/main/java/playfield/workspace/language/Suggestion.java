package playfield.workspace.language;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Stream;
import playfield.assembler.finding.Code;
import playfield.assembler.result.SymbolInfo;

/**
 * Something that may be typed at the caret.
 *
 * @param detail a few characters to stand beside it, such as its value
 * @param about a sentence on it; may be empty
 */
public record Suggestion(String text, Kind kind, String detail, String about) {
    /** What sort of thing a suggestion, or an entry of the Outline, is. */
    public enum Kind {
        INSTRUCTION,
        KEYWORD,
        FILE,
        PROC,
        LABEL,
        TEMPORARY,
        CONSTANT,
        MACRO;

        static Kind of(SymbolInfo symbol) {
            return switch (symbol.kind()) {
                case PROC -> PROC;
                case LABEL, LOCAL_LABEL -> LABEL;
                case TEMPORARY -> TEMPORARY;
                case CONSTANT, REGION, CHARSET, PARAMETER, NAMESPACE -> CONSTANT;
                case MACRO -> MACRO;
            };
        }
    }

    static Suggestion of(String spelling, SymbolInfo symbol) {
        String detail = symbol.kind() == SymbolInfo.Kind.MACRO
                ? Names.signature(symbol).replaceFirst("^\\S+\\s*", "")
                : Names.value(symbol);
        return new Suggestion(spelling, Kind.of(symbol), detail, symbol.comment());
    }

    static Stream<Suggestion> of(List<Glossary.Term> terms) {
        return terms.stream().map(term -> new Suggestion(term.word(), Kind.KEYWORD, term.takes(), term.meaning()));
    }

    static Stream<Suggestion> words(Stream<String> words) {
        return words.map(word -> new Suggestion(word, Kind.KEYWORD, "", ""));
    }

    static Stream<Suggestion> codes(Predicate<Code> wanted) {
        return Arrays.stream(Code.values())
                .filter(wanted)
                .map(code -> new Suggestion(
                        code.id(),
                        Kind.KEYWORD,
                        code.name().toLowerCase(Locale.ROOT).replace('_', ' '),
                        ""));
    }

    Suggestion spelled(String other) {
        return new Suggestion(other, kind, detail, about);
    }
}
