package playfield.workspace.language;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import playfield.assembler.cpu.Flow;
import playfield.assembler.cpu.Mnemonic;
import playfield.assembler.lex.TokenKind;
import playfield.assembler.result.SectionInfo;
import playfield.assembler.result.SymbolInfo;
import playfield.assembler.source.SourceFile;
import playfield.assembler.source.Span;

/** Find uses: every place that spells a Symbol, and what the code there does with it. */
public record Uses(String name, List<Use> places) {
    private static final String DEFINES = "defines";

    /**
     * One place.
     *
     * @param role such as {@code writes} or {@code calls}
     * @param code the line's code
     * @param section the Section or Proc that it is in; may be empty
     */
    public record Use(Span span, String role, String code, String section) {
        public boolean isDefinition() {
            return role.equals(DEFINES);
        }
    }

    /** The uses of the Symbol at an offset, after its definition. */
    public static Optional<Uses> at(Source source, int offset) {
        return source.symbolAt(offset).map(symbol -> {
            var sections = new SectionIndex(source.build());
            return new Uses(
                    symbol.name(),
                    Names.places(symbol)
                            .map(span -> use(source, sections, symbol, span))
                            .toList());
        });
    }

    /** The places in this file alone that spell the Symbol at an offset. */
    public static List<Span> inFile(Source source, int offset) {
        return source.symbolAt(offset).stream()
                .flatMap(Names::places)
                .filter(source::holds)
                .toList();
    }

    /** A place in a later text of its file: on the nearest line that reads as its own did, or else where it was. */
    public static Span relocated(Span span, String text) {
        var now = new SourceFile(span.file().id(), span.file().name(), text);
        String wanted = span.file().line(span.line());
        return IntStream.rangeClosed(1, now.lineCount())
                .filter(line -> now.line(line).equals(wanted))
                .boxed()
                .min(Comparator.comparingInt(line -> Math.abs(line - span.line())))
                .map(line -> now.lineStart(line) + span.column() - 1)
                .map(start -> now.span(start, start + span.end() - span.start()))
                .orElse(span);
    }

    private static Use use(Source source, SectionIndex sections, SymbolInfo symbol, Span span) {
        Line line = Line.at(span.file(), span.start());
        return new Use(
                span,
                span.equals(symbol.definition()) ? DEFINES : role(source, symbol, line),
                line.code(),
                sections.holding(span).map(SectionInfo::name).orElse(""));
    }

    private static String role(Source source, SymbolInfo symbol, Line line) {
        if (line.head().equals(".export")) {
            return "exports";
        }
        if (symbol.kind() == SymbolInfo.Kind.MACRO) {
            return "expands";
        }
        Mnemonic mnemonic = source.cpu().mnemonic(line.head());
        if (mnemonic == null || line.statement().size() < 2) {
            return line.head().equals(".dispatch") ? "jumps" : "names";
        }
        TokenKind first = line.statement().get(1).kind();
        if (first == TokenKind.HASH) {
            return "names";
        }
        if (first == TokenKind.OPEN) {
            // Whatever happens at the far end, the pointer itself is only read.
            return "reads";
        }
        if (mnemonic.flow().goesToOperand()) {
            return mnemonic.flow() == Flow.CALL ? "calls" : "jumps";
        }
        return mnemonic.access().writes() ? "writes" : "reads";
    }
}
