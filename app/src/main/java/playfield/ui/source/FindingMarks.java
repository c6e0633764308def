package playfield.ui.source;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.animation.Animation;
import javafx.animation.PauseTransition;
import javafx.beans.property.BooleanProperty;
import javafx.util.Duration;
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
import playfield.ui.widgets.Prose;

/** Underlines the findings of the latest build, and writes each line's first one after its text. */
public final class FindingMarks {
    private static final Duration PAUSE = Duration.millis(700);

    private final Editor editor;
    private final Map<Integer, List<Mark>> byLine = new HashMap<>();
    private final PauseTransition typing = new PauseTransition(PAUSE);
    private @Nullable SourceFile built;

    private record Mark(Finding finding, Span span) {}

    private FindingMarks(Editor editor) {
        this.editor = editor;
        editor.onEdit(typing::playFromStart);
        editor.onClose(typing::stop);
        typing.setOnFinished(event -> editor.refresh());
    }

    public static void install(Workbench bench) {
        BooleanProperty messages = Stored.flag(bench.settings(), "editor.messages", true);
        bench.addSettings("Editor", form -> form.flag("Show a finding's message at the end of its line", messages));
        bench.editors().addFeature(editor -> {
            var marks = new FindingMarks(editor);
            editor.addDecorations((line, text) ->
                    marks.on(line).stream().map(mark -> underline(mark, text)).toList());
            editor.addRemarks(line -> marks.on(line).stream()
                    .filter(mark -> messages.get() && !marks.isBeingTyped(line))
                    .map(Mark::finding)
                    .min(Comparator.comparing(Finding::severity))
                    .map(finding -> new Remark(
                            Prose.plain(finding.message()),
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

    /** Half a word is always wrong, so the caret's line is underlined at once but has its message only in a pause. */
    private boolean isBeingTyped(int line) {
        return line == editor.caretLine() && typing.getStatus() == Animation.Status.RUNNING;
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
