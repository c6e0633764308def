package playfield.ui.source;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.beans.property.BooleanProperty;
import org.jspecify.annotations.Nullable;
import playfield.assembler.finding.Finding;
import playfield.assembler.result.Build;
import playfield.assembler.source.SourceFile;
import playfield.assembler.source.Span;
import playfield.ui.editor.Decoration;
import playfield.ui.editor.Editor;
import playfield.ui.editor.Remark;
import playfield.ui.frame.Stored;
import playfield.ui.frame.Workbench;

/** Underlines the findings of the latest build, and writes each line's first one after its text. */
public final class FindingMarks {
    private final Editor editor;
    private final Map<Integer, List<Mark>> byLine = new HashMap<>();
    private @Nullable SourceFile built;

    private record Mark(Finding finding, Span span) {}

    private FindingMarks(Editor editor) {
        this.editor = editor;
    }

    public static void install(Workbench bench) {
        BooleanProperty messages = Stored.flag(bench.settings(), "editor.messages", true);
        bench.addSettings("Editor", form -> form.flag("Show a finding's message at the end of its line", messages));
        bench.editors().addFeature(editor -> {
            var marks = new FindingMarks(editor);
            editor.addDecorations((line, text) ->
                    marks.on(line).stream().map(mark -> underline(mark, text)).toList());
            editor.addRemarks(line -> marks.on(line).stream()
                    .filter(mark -> messages.get())
                    .map(Mark::finding)
                    .min(Comparator.comparing(Finding::severity))
                    .map(finding -> new Remark(
                            finding.message().replace("`", ""),
                            "remark-" + finding.severity().word())));
            editor.watch(messages, on -> editor.refresh());
            editor.watch(
                    bench.projects().build(),
                    build -> marks.follow(build.map(Build::findings).orElse(List.of())));
        });
    }

    private void follow(List<Finding> findings) {
        byLine.clear();
        for (Finding finding : findings) {
            Span span = finding.span();
            if (span != null && span.file().id().equals(editor.id())) {
                built = span.file();
                byLine.computeIfAbsent(span.line(), line -> new ArrayList<>()).add(new Mark(finding, span));
            }
        }
        editor.refresh();
    }

    private List<Mark> on(int line) {
        return built == null || byLine.isEmpty()
                ? List.of()
                : byLine.getOrDefault(editor.lineIn(built, line).orElse(0), List.of());
    }

    /** A finding about something missing has no characters of its own, and takes the nearest. */
    private static Decoration underline(Mark mark, String text) {
        int start = Math.max(0, Math.min(mark.span().column() - 1, text.length() - 1));
        int length = Math.max(1, mark.span().end() - mark.span().start());
        return new Decoration(
                start, start + length, "finding-" + mark.finding().severity().word());
    }
}
