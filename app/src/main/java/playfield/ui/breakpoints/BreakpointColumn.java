package playfield.ui.breakpoints;

import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.Region;
import playfield.ui.editor.Anchor;
import playfield.ui.editor.Editor;
import playfield.ui.editor.GutterColumn;
import playfield.ui.widgets.Widgets;
import playfield.workspace.debug.SourceLine;
import playfield.workspace.session.LineMap;

/** One editor's breakpoints: their dots in the gutter, and the anchors that take them along with the text. */
final class BreakpointColumn implements GutterColumn {
    private static final PseudoClass SET = PseudoClass.getPseudoClass("set");
    private static final PseudoClass UNBOUND = PseudoClass.getPseudoClass("unbound");

    private final Editor editor;
    private final Breakpoints breakpoints;
    private final IntFunction<Optional<String>> whyUnbound;
    private List<Anchor> anchors = List.of();

    BreakpointColumn(Editor editor, Breakpoints breakpoints, IntFunction<Optional<String>> whyUnbound) {
        this.editor = editor;
        this.breakpoints = breakpoints;
        this.whyUnbound = whyUnbound;
    }

    void install() {
        editor.addGutterColumn(50, this);
        editor.watch(breakpoints.lines(), all -> anchor());
        editor.onEdit(() -> {
            if (!anchors.isEmpty()) {
                breakpoints.move(
                        editor.id(),
                        anchors.stream()
                                .map(anchor -> editor.lineOf(anchor.offset()))
                                .toList());
            }
        });
        editor.onClose(this::returnToSavedText);
    }

    /** Edits that are thrown away take their effect on the lines with them. */
    void returnToSavedText() {
        editor.document()
                .file()
                .filter(file ->
                        !anchors.isEmpty() && editor.document().modified().get())
                .ifPresent(file -> {
                    var map = new LineMap(file.known().text(), editor.area().getText());
                    List<Integer> saved = anchors.stream()
                            .flatMap(anchor -> map.before(editor.lineOf(anchor.offset())).stream()
                                    .boxed())
                            .toList();
                    breakpoints.move(editor.id(), saved);
                    anchors = List.of();
                });
    }

    private void anchor() {
        anchors = breakpoints.linesOf(editor.id()).stream()
                .filter(line -> line <= editor.lineCount())
                .map(line -> editor.anchor(editor.lineStart(line) + indentOf(editor.line(line))))
                .toList();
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
        return new GutterCell(cell, cell::show);
    }

    private final class Cell extends Label {
        private int line = 1;

        Cell() {
            getStyleClass().add("breakpoint");
            setGraphic(Widgets.styled(new Region(), "dot"));
            setMaxSize(Double.MAX_VALUE, Double.MAX_VALUE);
            setOnMousePressed(event -> {
                if (event.getButton() == MouseButton.PRIMARY) {
                    breakpoints.toggle(new SourceLine(editor.id(), line));
                }
            });
            setOnMouseEntered(event -> explain());
        }

        void show(int shown) {
            line = shown;
            boolean set = isSet();
            pseudoClassStateChanged(SET, set);
            pseudoClassStateChanged(UNBOUND, set && whyUnbound.apply(line).isPresent());
            setAccessibleText(set ? "Breakpoint on line " + line : null);
            if (isHover()) {
                explain();
            }
        }

        private void explain() {
            setTooltip(isSet() ? whyUnbound.apply(line).map(Widgets::tooltip).orElse(null) : null);
        }

        private boolean isSet() {
            return breakpoints.lines().getValue().contains(new SourceLine(editor.id(), line));
        }
    }
}
