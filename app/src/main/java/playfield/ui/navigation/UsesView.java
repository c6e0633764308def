package playfield.ui.navigation;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import playfield.assembler.source.Notation;
import playfield.assembler.source.Span;
import playfield.ui.frame.Editors;
import playfield.ui.widgets.Rows;
import playfield.ui.widgets.Widgets;
import playfield.workspace.language.Uses;

/** The places that spell a name. Moving through them shows each; Enter or a double click goes there. */
final class UsesView extends VBox {
    UsesView(ObservableValue<Optional<Uses>> uses, Editors editors) {
        var list = new ListView<Uses.Use>();
        Label heading = Widgets.label("", "muted", "uses-heading");
        list.setId("uses");
        list.setAccessibleText("Uses");
        list.setPlaceholder(Widgets.label("Shift+F12 on a name lists its uses here", "muted"));
        list.setCellFactory(
                view -> new Rows.InList<>(UsesView::row, use -> place(use) + " " + use.role() + " " + use.code()));
        uses.subscribe(found -> {
            list.getItems().setAll(found.map(Uses::places).orElse(List.of()));
            heading.setText(found.map(UsesView::summary).orElse(""));
        });
        Supplier<Optional<Span>> chosen =
                () -> Optional.ofNullable(list.getSelectionModel().getSelectedItem())
                        .map(use -> followed(use.span(), editors));
        list.getSelectionModel()
                .selectedItemProperty()
                .subscribe(use -> chosen.get().ifPresent(editors::peek));
        Widgets.onActivate(list, () -> chosen.get().ifPresent(editors::reveal));
        getChildren().addAll(Widgets.shownWhen(heading, heading.textProperty().isNotEmpty()), Widgets.growing(list));
    }

    /** The list outlives edits, so a place is looked for where its line now stands. */
    private static Span followed(Span span, Editors editors) {
        return editors.find(span.file().id())
                .map(editor -> Uses.relocated(span, editor.document().snapshot().get()))
                .orElse(span);
    }

    private static String summary(Uses uses) {
        long count = uses.places().stream().filter(use -> !use.isDefinition()).count();
        return uses.name() + ": " + (count == 0 ? "no uses" : Notation.count(count, "use"));
    }

    private static String place(Uses.Use use) {
        return use.span().file().name() + ":" + use.span().line();
    }

    private static Node row(Uses.Use use) {
        return Widgets.styled(
                new HBox(
                        Widgets.label(place(use), "muted", "use-place"),
                        Widgets.label(use.section(), "muted", "use-section"),
                        Widgets.label(use.role(), "use-role", "use-" + use.role()),
                        Widgets.label(use.code(), "mono")),
                "row");
    }
}
