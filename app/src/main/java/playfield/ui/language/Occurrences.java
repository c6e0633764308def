package playfield.ui.language;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import playfield.assembler.source.Span;
import playfield.ui.editor.Decoration;
import playfield.ui.editor.Editor;
import playfield.ui.frame.Workbench;
import playfield.workspace.language.Source;
import playfield.workspace.language.Uses;

/** Marks the other places in the file that spell the Symbol at the caret. */
public final class Occurrences {
    private @Nullable Editor marked;
    private Map<Integer, List<Decoration>> byLine = Map.of();

    private Occurrences() {}

    public static void install(Workbench bench) {
        var marks = new Occurrences();
        Follower follower = Follower.of(bench, Occurrences::question, marks::show);
        bench.editors().caret().subscribe(caret -> follower.again());
        bench.editors().active().subscribe(editor -> {
            marks.show(marks.marked, Map.of());
            marks.marked = null;
        });
        bench.editors().addFeature(editor -> {
            editor.addDecorations((line, text) ->
                    editor.equals(marks.marked) ? marks.byLine.getOrDefault(line, List.of()) : List.of());
            // The build that follows has the lines drawn again.
            editor.onEdit(() -> marks.byLine = Map.of());
        });
    }

    private void show(@Nullable Editor editor, Map<Integer, List<Decoration>> found) {
        marked = editor;
        if (editor != null && !found.equals(byLine)) {
            byLine = found;
            editor.refresh();
        }
    }

    private static Optional<Function<Source, Map<Integer, List<Decoration>>>> question(Editor editor) {
        int caret = editor.area().getCaretPosition();
        return Optional.of(source -> {
            List<Span> spans = Uses.inFile(source, caret);
            return spans.size() < 2
                    ? Map.of()
                    : spans.stream()
                            .collect(Collectors.groupingBy(
                                    Span::line, Collectors.mapping(Occurrences::mark, Collectors.toList())));
        });
    }

    private static Decoration mark(Span span) {
        return new Decoration(span.column() - 1, span.column() - 1 + span.end() - span.start(), "occurrence");
    }
}
