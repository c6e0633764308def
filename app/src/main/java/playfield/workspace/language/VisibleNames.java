package playfield.workspace.language;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import playfield.assembler.result.SymbolInfo;
import playfield.assembler.source.SourceFile;
import playfield.assembler.source.Span;

/** The Symbols that a line of a Module can name, nearest first, each spelled as that line would spell it. */
final class VisibleNames {
    private final List<Name> names;

    /** @param remoteness lower for a name of a nearer scope */
    record Name(String spelling, SymbolInfo symbol, int remoteness, int lineDistance) {
        /** A local label may also be written with the direction in which it lies. */
        Stream<String> spellings() {
            if (!spelling.startsWith("@")) {
                return Stream.of(spelling);
            }
            String directed = (lineDistance > 0 ? "@+" : "@-") + spelling.substring(1);
            return spelling.length() == 1 ? Stream.of(directed) : Stream.of(spelling, directed);
        }
    }

    VisibleNames(Source source, int line) {
        String scope = scopeAt(source.file(), line);
        names = source.build().symbols().all().stream()
                .flatMap(symbol -> name(source, symbol, scope, line).stream())
                .sorted(Comparator.comparingInt(Name::remoteness)
                        .thenComparingInt(name -> Math.abs(name.lineDistance())))
                .toList();
    }

    Stream<Name> all() {
        return names.stream();
    }

    private static Optional<Name> name(Source source, SymbolInfo symbol, String scope, int line) {
        Span definition = symbol.definition();
        boolean own = source.holds(definition);
        boolean confined = symbol.kind() == SymbolInfo.Kind.LOCAL_LABEL || symbol.kind() == SymbolInfo.Kind.PARAMETER;
        boolean visible = confined
                ? own && scope.equals(Names.scope(symbol))
                : own || symbol.exported() || symbol.module().isEmpty();
        if (!visible) {
            return Optional.empty();
        }
        String shared = scope;
        while (!symbol.name().startsWith(shared)) {
            shared = shared.substring(0, shared.lastIndexOf('.', shared.length() - 2) + 1);
        }
        String spelling = symbol.name().substring(shared.length());
        int remoteness =
                spelling.contains(".") ? 3 : own ? (shared.isEmpty() ? 1 : 0) : Names.isBuiltIn(symbol) ? 4 : 2;
        int distance = own && definition != null ? definition.line() - line : 0;
        return Optional.of(new Name(spelling, symbol, remoteness, distance));
    }

    /** The Namespaces and the Proc or macro that are open at a line, each with a dot at its end. */
    private static String scopeAt(SourceFile file, int wanted) {
        Deque<String> open = new ArrayDeque<>();
        int depthOutsideBody = -1;
        for (int number = 1; number < wanted; number++) {
            Line line = Line.of(file, number);
            String head = line.head();
            boolean opensBody = head.equals(".proc") || head.equals(".macro");
            // A Proc that was left open ends where the next starts.
            if (opensBody || head.startsWith(".endp") || head.equals(".endm") || head.equals(".endmacro")) {
                while (depthOutsideBody >= 0 && open.size() > depthOutsideBody) {
                    open.removeLast();
                }
                depthOutsideBody = opensBody ? open.size() : -1;
            }
            if ((opensBody || head.equals(".namespace")) && line.statement().size() > 1) {
                open.addLast(line.text(line.statement().get(1)) + ".");
            } else if (head.startsWith(".endn")) {
                open.pollLast();
            }
        }
        return String.join("", open);
    }
}
