package playfield.ui.run;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import javafx.animation.PauseTransition;
import javafx.beans.binding.Bindings;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Labeled;
import javafx.util.Duration;
import org.fxmisc.richtext.model.PlainTextChange;
import org.jspecify.annotations.Nullable;
import playfield.assembler.result.Build;
import playfield.assembler.source.SourceFile;
import playfield.assembler.source.Span;
import playfield.ui.editor.Editor;
import playfield.ui.frame.Editors;
import playfield.ui.widgets.Latest;
import playfield.workspace.debug.SourceLine;
import playfield.workspace.launch.Launch;
import playfield.workspace.session.LineMap;

/** Carries lines between the source that is running and the editors, where it may have been edited since. */
public final class RunningText {
    private static final Duration PAUSE = Duration.millis(400);

    private final Editors editors;
    private final Map<Editor, Comparison> comparisons = new HashMap<>();
    private final IntegerProperty renumberings = new SimpleIntegerProperty();
    private Optional<Build> running = Optional.empty();

    private record Comparison(SourceFile built, LineMap lines, int edits) {}

    public RunningText(Editors editors) {
        this.editors = editors;
        editors.addFeature(editor -> {
            var pause = new PauseTransition(PAUSE);
            var background = new Latest();
            pause.setOnFinished(event -> compareAgain(editor, background));
            editor.area().multiPlainChanges().subscribe(changes -> {
                comparisons.computeIfPresent(editor, (key, known) -> followed(known, editor, changes));
                pause.playFromStart();
            });
            editor.onClose(() -> comparisons.remove(editor));
        });
    }

    void follow(Optional<Launch> launch) {
        running = launch.flatMap(on -> on.program().source());
        announce();
    }

    /** Changes when {@link #renumber} may give other answers. */
    public ObservableValue<Number> renumberings() {
        return renumberings;
    }

    /** Words about the running build, with each {@code file:line} in them as the editor numbers it now. */
    public String renumber(String words) {
        for (SourceFile built : running.map(Build::files).orElse(List.of())) {
            String name = built.id().fileName() + ":";
            Optional<Editor> editor = words.contains(name) ? editors.find(built.id()) : Optional.empty();
            if (editor.isPresent() && !hasNamesake(built)) {
                LineMap lines = compare(built, editor.get());
                words = Pattern.compile("(?<=(?:^|\\s)" + Pattern.quote(name) + ")\\d{1,9}")
                        .matcher(words)
                        .replaceAll(line -> lines.after(Integer.parseInt(line.group())).stream()
                                .mapToObj(Integer::toString)
                                .findFirst()
                                .orElse(line.group() + " (deleted)"));
            }
        }
        return words;
    }

    public String placeOf(Span span) {
        return renumber(SourceLine.of(span).toString());
    }

    /** Gives a label such words, and keeps them up with the edits. */
    public <T extends Labeled> T renumbering(T label) {
        String words = label.getText();
        label.textProperty().bind(Bindings.createStringBinding(() -> renumber(words), renumberings));
        return label;
    }

    private boolean hasNamesake(SourceFile file) {
        return running.stream()
                .flatMap(build -> build.files().stream())
                .map(SourceFile::id)
                .anyMatch(id ->
                        !id.equals(file.id()) && id.fileName().equals(file.id().fileName()));
    }

    private void announce() {
        renumberings.set(renumberings.get() + 1);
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

    /** Comparing a large file takes longer than a key may, so what a key does is only followed. Null for more. */
    private static @Nullable Comparison followed(Comparison known, Editor editor, List<PlainTextChange> changes) {
        PlainTextChange change = changes.get(0);
        int removed = breaksIn(change.getRemoved());
        int added = breaksIn(change.getInserted());
        if (changes.size() > 1 || (removed > 0 && added > 0)) {
            return null;
        }
        if (added != removed) {
            int line = editor.lineOf(change.getPosition());
            boolean staysOnTop = !editor.line(line)
                    .substring(0, change.getPosition() - editor.lineStart(line))
                    .isBlank();
            known.lines().shift(staysOnTop ? line + 1 : line, added - removed);
        }
        return new Comparison(known.built(), known.lines(), known.edits() + 1);
    }

    private static int breaksIn(String text) {
        return (int) text.chars().filter(character -> character == '\n').count();
    }

    /** Finds again the lines that were deleted and have come back. */
    private void compareAgain(Editor editor, Latest background) {
        Comparison known = comparisons.get(editor);
        if (known != null) {
            Supplier<String> text = editor.document().snapshot();
            background.compute(() -> new LineMap(known.built().text(), text.get()), lines -> {
                if (comparisons.replace(editor, known, new Comparison(known.built(), lines, 0))) {
                    editor.refresh();
                    announce();
                }
            });
        } else if (running.isPresent()) {
            announce();
        }
    }

    private LineMap compare(SourceFile built, Editor editor) {
        Comparison known = comparisons.get(editor);
        if (known == null || !known.built().equals(built)) {
            known = new Comparison(
                    built, new LineMap(built.text(), editor.area().getText()), 0);
            comparisons.put(editor, known);
        }
        return known.lines();
    }
}
