package playfield.ui.run;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import playfield.assembler.source.SourceFile;
import playfield.assembler.source.Span;
import playfield.ui.editor.Editor;
import playfield.ui.frame.Editors;
import playfield.workspace.debug.SourceLine;
import playfield.workspace.launch.Launch;
import playfield.workspace.session.LineMap;

/** Carries lines between the source that is running and the editors, where it may have been edited since. */
public final class RunningText {
    private final Editors editors;
    private final Map<Editor, Comparison> comparisons = new HashMap<>();

    private record Comparison(SourceFile built, LineMap lines) {}

    public RunningText(Editors editors) {
        this.editors = editors;
        editors.addFeature(editor -> {
            editor.onEdit(() -> comparisons.remove(editor));
            editor.onClose(() -> comparisons.remove(editor));
        });
    }

    /** The editor's line for a span of the running build; empty if it has been deleted. */
    public OptionalInt lineNow(Editor editor, Span span) {
        return compare(span.file(), editor).after(span.line());
    }

    /** Goes to a span of the running build, with the focus, wherever edits have moved its line. */
    public void reveal(Span span) {
        editors.reveal(span.file().id()).ifPresent(editor -> select(editor, span));
    }

    /** The same, but the focus stays where it is. */
    public void peek(Span span) {
        editors.open(span.file().id()).ifPresent(editor -> {
            editors.bringToFront(editor);
            select(editor, span);
        });
    }

    private void select(Editor editor, Span span) {
        lineNow(editor, span).ifPresent(line -> editor.select(editor.lineStart(line), editor.lineStart(line)));
    }

    /** The line of a launch's build for a line as it is now; empty if it was written since. */
    public Optional<SourceLine> lineAsBuilt(SourceLine now, Launch launch) {
        Optional<Editor> editor = editors.find(now.file());
        Optional<SourceFile> built = launch.program().source().stream()
                .flatMap(build -> build.files().stream())
                .filter(file -> file.id().equals(now.file()))
                .findFirst();
        if (editor.isEmpty() || built.isEmpty()) {
            return Optional.of(now);
        }
        return compare(built.get(), editor.get()).before(now.line()).stream()
                .mapToObj(line -> new SourceLine(now.file(), line))
                .findFirst();
    }

    private LineMap compare(SourceFile built, Editor editor) {
        Comparison known = comparisons.get(editor);
        if (known == null || !known.built().equals(built)) {
            known = new Comparison(
                    built, new LineMap(built.text(), editor.area().getText()));
            comparisons.put(editor, known);
        }
        return known.lines();
    }
}
