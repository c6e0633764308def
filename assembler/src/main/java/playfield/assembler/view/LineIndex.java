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
import org.jspecify.annotations.Nullable;
import playfield.assembler.result.Emitted;
import playfield.assembler.result.Expansion;
import playfield.assembler.result.Location;
import playfield.assembler.source.SourceId;
import playfield.assembler.source.Span;

/** What each source line came to. */
final class LineIndex {
    private final Map<Line, List<Emitted>> statements = new HashMap<>();
    private final Map<Line, Set<Location>> starts = new HashMap<>();

    /** For each expansion, the lines of the uses that led to it, each once however deep a macro recurses. */
    private final IdentityHashMap<Expansion, List<Line>> useLines = new IdentityHashMap<>();

    private record Line(SourceId file, int number) {
        static Line of(Span span) {
            return new Line(span.file().id(), span.line());
        }
    }

    LineIndex(List<Emitted> all) {
        Set<Expansion> started = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Emitted emitted : all) {
            Span span = emitted.span();
            for (int number = span.line(); number <= span.lastLine(); number++) {
                var line = new Line(span.file().id(), number);
                add(line, emitted);
                if (emitted.isCode()) {
                    start(line, emitted);
                }
            }
            for (Line line : useLines(emitted.expansion())) {
                add(line, emitted);
            }
            for (Expansion use = emitted.expansion();
                    use != null && emitted.isCode() && started.add(use);
                    use = use.parent()) {
                start(Line.of(use.use()), emitted);
            }
        }
    }

    private void add(Line line, Emitted emitted) {
        statements.computeIfAbsent(line, absent -> new ArrayList<>(1)).add(emitted);
    }

    private void start(Line line, Emitted emitted) {
        starts.computeIfAbsent(line, absent -> new LinkedHashSet<>(2)).add(emitted.location());
    }

    private List<Line> useLines(@Nullable Expansion innermost) {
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

    List<Emitted> statements(SourceId file, int line) {
        return Collections.unmodifiableList(statements.getOrDefault(new Line(file, line), List.of()));
    }

    List<Location> starts(SourceId file, int line) {
        return List.copyOf(starts.getOrDefault(new Line(file, line), Set.of()));
    }
}
