package playfield.ui.search;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.animation.PauseTransition;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.IndexRange;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.util.Duration;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import playfield.documents.Query;
import playfield.documents.TextEdit;
import playfield.ui.editor.Decoration;
import playfield.ui.editor.Editor;
import playfield.ui.widgets.Background;
import playfield.ui.widgets.Widgets;

/** The bar that finds and replaces in one editor. Each search runs in the background, on a snapshot of the text. */
final class FindBar extends GridPane {
    private final Editor editor;
    private final Background searcher;
    private final QueryFields fields = new QueryFields();
    private final Label count = Widgets.label("", "find-count", "muted");
    private final BooleanProperty open = new SimpleBooleanProperty();
    private final BooleanProperty replacing = new SimpleBooleanProperty();
    private final PauseTransition afterEdits = new PauseTransition(Duration.millis(120));
    private Matches matches = Matches.NONE;
    private int edits;

    FindBar(Editor editor, Background searcher) {
        this.editor = editor;
        this.searcher = searcher;
        layOut();
        fields.onChange(() -> search(() -> matches.from(selection().getStart()).ifPresent(this::select)));
        afterEdits.setOnFinished(event -> search(() -> {}));
        editor.onEdit(() -> {
            edits++;
            matches = Matches.NONE;
            if (open.get()) {
                afterEdits.playFromStart();
            }
        });
        editor.watch(editor.area().selectionProperty(), selection -> {
            if (open.get() && !matches.all().isEmpty()) {
                showMatches();
            }
        });
        editor.onClose(afterEdits::stop);
        editor.addDecorations(this::decorations);
        editor.addBar(Widgets.shownWhen(this, open));
        Widgets.onKey(fields.find, "Enter", () -> step(true));
        Widgets.onKey(fields.find, "Shift+Enter", () -> step(false));
        Widgets.onKey(fields.replacement, "Enter", this::replace);
        Widgets.onKey(fields.replacement, "Shortcut+Enter", this::replaceAll);
        editor.view().addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE && open.get()) {
                event.consume();
                close();
            }
        });
    }

    void open(boolean withReplace) {
        open.set(true);
        replacing.set(withReplace && editor.area().isEditable());
        applyCss();
        fields.begin(Optional.of(editor));
        search(() -> {});
    }

    void step(boolean forward) {
        if (fields.query().text().isEmpty()) {
            open(false);
        } else {
            search(() -> (forward
                            ? matches.after(selection().getStart(), selection().getEnd())
                            : matches.before(selection().getStart()))
                    .ifPresent(this::select));
        }
    }

    private void layOut() {
        getStyleClass().add("find-bar");
        HBox finding = Widgets.styled(new HBox(), "row");
        finding.getChildren().addAll(fields.switches());
        finding.getChildren()
                .addAll(
                        count,
                        Widgets.iconButton(MaterialDesignA.ARROW_UP, "Previous match", () -> step(false)),
                        Widgets.iconButton(MaterialDesignA.ARROW_DOWN, "Next match", () -> step(true)),
                        Widgets.iconButton(MaterialDesignC.CLOSE, "Close", this::close));
        HBox buttons = Widgets.styled(
                new HBox(
                        Widgets.button("Replace", this::replace, "small"),
                        Widgets.button("Replace All", this::replaceAll, "small")),
                "row");
        // In the order that Tab takes.
        addColumn(0, fields.find, Widgets.shownWhen(fields.replacement, replacing));
        addColumn(1, finding, Widgets.shownWhen(buttons, replacing));
        fields.find.setPrefWidth(300);
    }

    private void close() {
        open.set(false);
        editor.refresh();
        editor.area().requestFocus();
    }

    private void replace() {
        search(() -> {
            matches.selected(selection().getStart(), selection().getEnd()).ifPresent(match -> {
                editor.apply(List.of(match));
                editor.area().moveTo(match.start() + match.text().length());
            });
            step(true);
        });
    }

    private void replaceAll() {
        search(() -> editor.apply(matches.all()));
    }

    /** Runs an action once the matches are those of the text as it then is. */
    private void search(Runnable then) {
        Query query = fields.query();
        Supplier<String> text = editor.document().snapshot();
        int editsBefore = edits;
        searcher.call(
                () -> query.find(text.get()),
                found -> {
                    if (edits != editsBefore) {
                        search(then);
                        return;
                    }
                    matches = new Matches(found);
                    then.run();
                    showMatches();
                },
                reason -> {
                    matches = Matches.NONE;
                    count.setText(reason);
                    editor.refresh();
                });
    }

    private void showMatches() {
        count.setText(
                fields.query().text().isEmpty()
                        ? ""
                        : matches.count(selection().getStart(), selection().getEnd()));
        editor.refresh();
    }

    private List<Decoration> decorations(int line, String text) {
        if (!open.get() || matches.all().isEmpty()) {
            return List.of();
        }
        int start = editor.lineStart(line);
        return matches.touching(start, start + text.length()).stream()
                .map(match -> new Decoration(
                        match.start() - start,
                        match.end() - start,
                        match.start() == selection().getStart()
                                        && match.end() == selection().getEnd()
                                ? "find-current"
                                : "find-match"))
                .toList();
    }

    private IndexRange selection() {
        return editor.area().getSelection();
    }

    private void select(TextEdit match) {
        editor.select(match.start(), match.end());
    }
}
