package playfield.ui.navigation;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.IndexedCell;
import javafx.scene.control.ListView;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import playfield.assembler.source.Span;
import playfield.themes.Icons;
import playfield.ui.editor.Editor;
import playfield.ui.frame.Dock;
import playfield.ui.frame.DockedPane;
import playfield.ui.frame.Editors;
import playfield.ui.frame.Workbench;
import playfield.ui.language.Follower;
import playfield.ui.language.KindIcons;
import playfield.ui.widgets.Rows;
import playfield.ui.widgets.Widgets;
import playfield.workspace.language.Outline;

/** The Outline: the names of the file in front, with the one that the caret is under selected. */
public final class OutlinePane {
    private static final int INDENT = 14;

    private final Editors editors;
    private final ObjectProperty<List<Outline.Entry>> entries = new SimpleObjectProperty<>(List.of());

    private OutlinePane(Editors editors) {
        this.editors = editors;
    }

    public static void install(Workbench bench) {
        var outline = new OutlinePane(bench.editors());
        DockedPane pane = bench.addPane("Outline", Dock.LEFT_BOTTOM, outline::view);
        pane.command().icon(MaterialDesignF.FORMAT_LIST_BULLETED);
        Follower follower = Follower.<List<Outline.Entry>>of(
                bench,
                editor -> pane.showing().get() ? Optional.of(Outline::of) : Optional.empty(),
                (editor, found) -> outline.entries.set(found));
        pane.showing().subscribe(showing -> follower.again());
        bench.editors().active().subscribe(editor -> outline.entries.set(List.of()));
    }

    private Node view() {
        var list = new ListView<Outline.Entry>();
        list.setId("outline");
        list.setAccessibleText("Outline");
        list.setFixedCellSize(24);
        list.setPlaceholder(Widgets.label("No names to show", "muted"));
        list.setCellFactory(view -> new Rows.InList<>(OutlinePane::row, Outline.Entry::fullName));
        entries.subscribe(found -> {
            list.getItems().setAll(found);
            followCaret(list);
        });
        editors.ofActive(editor -> editor.area().currentParagraphProperty(), 0).subscribe(line -> followCaret(list));
        Supplier<Optional<Span>> chosen = () ->
                Optional.ofNullable(list.getSelectionModel().getSelectedItem()).map(Outline.Entry::span);
        list.setOnMouseClicked(
                event -> chosen.get().filter(any -> Rows.isOnRow(event)).ifPresent(editors::reveal));
        Widgets.onKey(list, "Enter", () -> chosen.get().ifPresent(editors::reveal));
        return list;
    }

    private void followCaret(ListView<Outline.Entry> list) {
        int index = Outline.indexAt(
                entries.get(),
                editors.active().getValue().map(Editor::caretLine).orElse(0));
        if (index == list.getSelectionModel().getSelectedIndex()) {
            return;
        }
        list.getSelectionModel().clearAndSelect(index);
        if (index >= 0 && list.lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
            IndexedCell<?> first = flow.getFirstVisibleCell();
            IndexedCell<?> last = flow.getLastVisibleCell();
            if (first == null || last == null || index < first.getIndex() || index > last.getIndex()) {
                list.scrollTo(Math.max(0, index - 3));
            }
        }
    }

    private static Node row(Outline.Entry entry) {
        var row = new HBox(
                Icons.of(KindIcons.of(entry.kind()), KindIcons.styleClass(entry.kind())),
                Widgets.label(entry.name()),
                Widgets.spring(),
                Widgets.whole(entry.value(), "muted", "outline-value"));
        row.setPadding(new Insets(0, 0, 0, INDENT * entry.depth()));
        return Widgets.styled(row, "row", entry.dropped() ? "outline-dropped" : "outline-kept");
    }
}
