package playfield.assembler.view;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import playfield.assembler.result.Emitted;
import playfield.assembler.result.Expansion;
import playfield.assembler.result.Location;
import playfield.assembler.source.SourceFile;
import playfield.assembler.source.SourceId;
import playfield.assembler.source.Span;

/** What each source line came to. */
public final class LineIndex {
    private final Map<SourceId, List<List<Emitted>>> statements = new HashMap<>();

    /** For each expansion, the lines of the uses that led to it, each once however deep a macro recurses. */
    private final IdentityHashMap<Expansion, List<Line>> useLines = new IdentityHashMap<>();

    private record Line(SourceFile file, int number) {
        static Line of(Span span) {
            return new Line(span.file(), span.line());
        }
    }

    public LineIndex(List<Emitted> all) {
        for (Emitted emitted : all) {
            Span span = emitted.span();
            List<List<Emitted>> lines = linesOf(span.file());
            int number = span.line();
            do {
                add(lines, number++, emitted);
            } while (number <= span.file().lineCount() && span.file().lineStart(number) <= span.end());
            if (emitted.expansion() != null) {
                for (Line line : useLines(emitted.expansion())) {
                    add(linesOf(line.file()), line.number(), emitted);
                }
            }
        }
    }

    private List<List<Emitted>> linesOf(SourceFile file) {
        return statements.computeIfAbsent(
                file.id(), absent -> new ArrayList<>(Collections.nCopies(file.lineCount() + 1, List.of())));
    }

    private static void add(List<List<Emitted>> lines, int line, Emitted emitted) {
        if (lines.get(line).isEmpty()) {
            lines.set(line, new ArrayList<>(1));
        }
        lines.get(line).add(emitted);
    }

    private List<Line> useLines(Expansion innermost) {
        var unseen = new ArrayDeque<Expansion>(2);
        Expansion use = innermost;
        while (use != null && !useLines.containsKey(use)) {
            unseen.push(use);
            use = use.parent();
        }
        List<Line> lines = use == null ? List.of() : requireNonNull(useLines.get(use));
        for (Expansion inner : unseen) {
            Line line = Line.of(inner.use());
            if (!lines.contains(line)) {
                lines = new ArrayList<>(lines);
                lines.add(line);
            }
            useLines.put(inner, lines);
        }
        return lines;
    }

    public List<Emitted> statements(SourceId file, int line) {
        List<List<Emitted>> lines = statements.getOrDefault(file, List.of());
        return line < 1 || line >= lines.size() ? List.of() : Collections.unmodifiableList(lines.get(line));
    }

    /** Each statement of code that is written on the line, and the first of each expansion that is used there. */
    public List<Location> starts(SourceId file, int line) {
        Set<Location> starts = new LinkedHashSet<>();
        Set<Expansion> started = Collections.newSetFromMap(new IdentityHashMap<>());
        Emitted before = null;
        for (Emitted emitted : statements(file, line)) {
            Span span = emitted.span();
            boolean opens = span.file().id().equals(file) && span.line() <= line && line <= span.lastLine();
            for (Expansion use = emitted.expansion();
                    use != null && emitted.isCode() && started.add(use);
                    use = use.parent()) {
                opens |= use.use().file().id().equals(file) && use.use().line() == line;
            }
            if (opens && emitted.isCode() && (before == null || !emitted.continues(before))) {
                starts.add(emitted.location());
            }
            before = emitted;
        }
        return List.copyOf(starts);
    }
}
