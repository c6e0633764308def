package playfield.workspace.language;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import playfield.assembler.lex.Lexer;
import playfield.assembler.lex.TokenKind;
import playfield.assembler.result.Build;
import playfield.assembler.result.SectionInfo;
import playfield.assembler.result.SymbolInfo;
import playfield.assembler.source.SourceFile;
import playfield.assembler.source.Span;

/** The names that a file or a program defines, for the Outline and for go to symbol. */
public final class Outline {
    private Outline() {}

    /**
     * One name.
     *
     * @param depth how many entries it stands inside
     * @param value its address or number; may be empty
     * @param dropped whether it is in code that nothing reaches
     */
    public record Entry(
            String name, String fullName, Suggestion.Kind kind, int depth, String value, boolean dropped, Span span) {}

    /** A file's names in order, with a Proc's under it. A Project file's include the files it names. */
    public static List<Entry> of(Source source) {
        Stream<Entry> symbols = entries(source.build(), symbol -> source.holds(symbol.definition()));
        return Stream.concat(symbols, source.isProjectFile() ? files(source) : Stream.empty())
                .sorted(Comparator.comparingInt(entry -> entry.span().start()))
                .toList();
    }

    /** The whole program's names, the user's before the library's. */
    public static List<Entry> of(Build build) {
        return Stream.concat(entries(build, symbol -> !Names.isBuiltIn(symbol)), entries(build, Names::isBuiltIn))
                .toList();
    }

    /** The place in a file's entries of the last that starts on or before a line; -1 if none does. */
    public static int indexAt(List<Entry> entries, int line) {
        int low = 0;
        int high = entries.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (entries.get(middle).span().line() <= line) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low - 1;
    }

    private static Stream<Entry> entries(Build build, Predicate<SymbolInfo> wanted) {
        var sections = new SectionIndex(build);
        Set<String> procs = build.symbols().all().stream()
                .filter(symbol -> symbol.kind() == SymbolInfo.Kind.PROC)
                .map(symbol -> symbol.fullName() + ".")
                .collect(Collectors.toSet());
        return build.symbols().all().stream()
                .filter(symbol -> symbol.kind() != SymbolInfo.Kind.LOCAL_LABEL)
                .filter(symbol -> symbol.kind() != SymbolInfo.Kind.PARAMETER)
                .filter(wanted)
                .flatMap(symbol -> Stream.ofNullable(symbol.definition())
                        .map(span -> entry(
                                symbol,
                                span,
                                procs.contains(symbol.module() + "." + Names.scope(symbol)),
                                sections.holding(span))));
    }

    private static Entry entry(SymbolInfo symbol, Span span, boolean inProc, Optional<SectionInfo> section) {
        boolean dropped = symbol.value().isEmpty()
                && section.filter(it -> it.state() == SectionInfo.State.DROPPED).isPresent();
        return new Entry(
                inProc ? Names.simple(symbol) : symbol.name(),
                symbol.name(),
                Suggestion.Kind.of(symbol),
                inProc ? 1 : 0,
                dropped ? "dropped" : Names.value(symbol),
                dropped,
                span);
    }

    private static Stream<Entry> files(Source source) {
        SourceFile file = source.file();
        return Line.tokensOf(file)
                .filter(token -> token.kind() == TokenKind.STRING)
                .flatMap(token -> Definition.file(source, Lexer.contents(file.text(), token)).stream()
                        .map(named -> new Entry(
                                named.name(),
                                named.name(),
                                Suggestion.Kind.FILE,
                                0,
                                "",
                                false,
                                file.span(token.start() + 1, token.end() - 1))));
    }
}
