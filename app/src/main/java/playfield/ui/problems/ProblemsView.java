package playfield.ui.problems;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ListView;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import playfield.assembler.finding.Catalogue;
import playfield.assembler.finding.Finding;
import playfield.assembler.finding.Severity;
import playfield.assembler.source.Span;
import playfield.themes.Icons;
import playfield.ui.frame.Editors;
import playfield.ui.widgets.Prose;
import playfield.ui.widgets.Rows;
import playfield.ui.widgets.Widgets;

/** The list of findings, beside the notes and the explanation of the chosen one. */
final class ProblemsView extends HBox {
    private final Editors editors;

    private final VBox details = Widgets.styled(new VBox(), "finding-details");

    ProblemsView(ProblemsModel model, Editors editors) {
        this.editors = editors;
        var list = new ListView<>(model.findings());
        list.setId("problems");
        list.setAccessibleText("Problems");
        list.setPlaceholder(Widgets.label("No problems", "muted"));
        list.setCellFactory(view -> new Rows.InList<>(
                ProblemsView::row,
                finding -> finding.severity().word() + ": " + finding.message() + " " + place(finding.span())));
        ObservableValue<Finding> chosen = list.getSelectionModel().selectedItemProperty();
        Supplier<Optional<Span>> span =
                () -> Optional.ofNullable(chosen.getValue()).map(Finding::span);
        list.setOnMouseClicked(
                event -> span.get().filter(any -> Rows.isOnRow(event)).ifPresent(editors::peek));
        Widgets.onActivate(list, () -> span.get().ifPresent(editors::reveal));
        chosen.subscribe(finding -> details.getChildren().setAll(finding == null ? List.of() : describe(finding)));
        var side = Widgets.shownWhen(new ScrollPane(details), Bindings.isNotEmpty(details.getChildren()));
        side.setFitToWidth(true);
        side.minWidthProperty().bind(widthProperty().multiply(0.4));
        side.maxWidthProperty().bind(side.minWidthProperty());
        getChildren().addAll(Widgets.growing(list), side);
    }

    static Node icon(Severity severity) {
        return Icons.of(
                severity == Severity.ERROR ? MaterialDesignA.ALERT_CIRCLE : MaterialDesignA.ALERT, severity.word());
    }

    private static Node row(Finding finding) {
        return Widgets.styled(
                new HBox(
                        icon(finding.severity()),
                        Widgets.label(Prose.plain(finding.message())),
                        Widgets.whole(place(finding.span()), "muted")),
                "row");
    }

    private static String place(@Nullable Span span) {
        return span == null ? "" : span.file().name() + ":" + span.line();
    }

    private List<Node> describe(Finding finding) {
        List<Node> parts = new ArrayList<>(List.of(Prose.flow(finding.message())));
        for (Finding.Note note : finding.notes()) {
            Span span = note.span();
            parts.add(
                    span == null
                            ? Prose.flow(note.message())
                            : Widgets.link(
                                    place(span) + ": " + Prose.plain(note.message()), () -> editors.reveal(span)));
        }
        Catalogue.load()
                .find(finding.code().id())
                .ifPresent(entry -> parts.add(Prose.flow(finding.code().id() + ". " + entry.explanation(), "muted")));
        return parts;
    }
}
