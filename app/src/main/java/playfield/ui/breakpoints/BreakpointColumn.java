package playfield.ui.breakpoints;

import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import javafx.scene.input.MouseButton;
import playfield.ui.editor.Anchor;
import playfield.ui.editor.Editor;
import playfield.ui.editor.GutterColumn;
import playfield.ui.widgets.Widgets;
import playfield.workspace.debug.Breakpoint;
import playfield.workspace.debug.SourceLine;
import playfield.workspace.session.LineMap;

/** One editor's breakpoints: their dots in the gutter, and the anchors that take them along with the text. */
final class BreakpointColumn implements GutterColumn {
    private final Editor editor;
    private final Breakpoints breakpoints;
    private final Binding binding;
    private final BreakpointForm form;
    private Map<Integer, Anchor> anchors = Map.of();

    BreakpointColumn(Editor editor, Breakpoints breakpoints, Binding binding, BreakpointForm form) {
        this.editor = editor;
        this.breakpoints = breakpoints;
        this.binding = binding;
        this.form = form;
    }

    void install() {
        editor.addGutterColumn(50, this);
        editor.watch(breakpoints.entries(), all -> anchor());
        editor.onEdit(() -> {
            if (!anchors.isEmpty()) {
                breakpoints.move(editor.id(), this::lineNow);
            }
        });
        editor.onClose(this::returnToSavedText);
    }

    void redraw() {
        if (!anchors.isEmpty()) {
            editor.refresh();
        }
    }

    /** Edits that are thrown away take their effect on the lines with them. */
    void returnToSavedText() {
        editor.document()
                .file()
                .filter(file ->
                        !anchors.isEmpty() && editor.document().modified().get())
                .ifPresent(file -> {
                    breakpoints.move(
                            editor.id(),
                            new LineMap(file.known().text(), editor.area().getText())::before);
                    anchors = Map.of();
                });
    }

    private OptionalInt lineNow(int line) {
        Anchor anchor = anchors.get(line);
        return anchor == null ? OptionalInt.empty() : OptionalInt.of(editor.lineOf(anchor.offset()));
    }

    private void anchor() {
        anchors = breakpoints.linesOf(editor.id()).stream()
                .filter(line -> line <= editor.lineCount())
                .distinct()
                .collect(Collectors.toMap(
                        line -> line, line -> editor.anchor(editor.lineStart(line) + indentOf(editor.line(line)))));
        editor.refresh();
    }

    /** An anchor on the statement, and not on its indentation, stays with it when Enter is pressed just before it. */
    private static int indentOf(String line) {
        return line.length() - line.stripLeading().length();
    }

    @Override
    public double width() {
        return 2.2;
    }

    @Override
    public GutterCell newCell() {
        var cell = new Cell();
        return new GutterCell(cell, cell::showLine);
    }

    private final class Cell extends Dot {
        private int line = 1;

        Cell() {
            setMaxSize(Double.MAX_VALUE, Double.MAX_VALUE);
            setOnMousePressed(event -> {
                if (event.getButton() == MouseButton.PRIMARY) {
                    breakpoints.toggle(trigger());
                }
            });
            setOnContextMenuRequested(event -> {
                event.consume();
                form.open(trigger());
            });
            Widgets.explain(
                    this,
                    () -> breakpoints
                            .find(trigger())
                            .map(entry -> binding.problem(entry)
                                    .map(why -> "Cannot stop: " + why)
                                    .orElseGet(entry::qualifiers))
                            .orElse(""));
        }

        void showLine(int shown) {
            line = shown;
            Optional<Entry> entry = breakpoints.find(trigger());
            show(entry, entry.flatMap(binding::problem).isPresent());
            setAccessibleText(entry.isPresent() ? "Breakpoint on line " + line : null);
        }

        private Breakpoint.Trigger trigger() {
            return new Breakpoint.Line(new SourceLine(editor.id(), line));
        }
    }
}
