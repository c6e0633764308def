package playfield.ui.assist;

import java.util.function.Consumer;
import javafx.geometry.VPos;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;
import playfield.assembler.finding.Finding;
import playfield.assembler.source.Span;
import playfield.themes.Icons;
import playfield.ui.widgets.Prose;
import playfield.ui.widgets.Widgets;
import playfield.workspace.language.Card;
import playfield.workspace.language.Hover;

/** Draws a hover: its findings with their fixes, and then its cards. */
final class HoverView extends VBox {
    private static final int MOST_NOTES = 4;

    private final Consumer<Finding.Fix> fix;
    private final Consumer<Span> reveal;

    HoverView(Consumer<Finding.Fix> fix, Consumer<Span> reveal) {
        this.fix = fix;
        this.reveal = reveal;
        getStyleClass().addAll("card", "hover");
        setAccessibleRole(AccessibleRole.TOOLTIP);
    }

    void show(Hover hover) {
        getChildren().clear();
        hover.problems().forEach(problem -> addPart(problem(problem)));
        hover.cards().forEach(card -> addPart(card(card)));
    }

    private void addPart(VBox part) {
        getChildren().add(Widgets.styled(part, "hover-part", getChildren().isEmpty() ? "first" : "later"));
    }

    private VBox problem(Hover.Problem problem) {
        Finding finding = problem.finding();
        TextFlow message = Prose.flow(finding.message());
        message.getChildren().add(Widgets.styled(new Text("  " + finding.code().id()), "hover-muted"));
        Node icon = Icons.of(
                finding.isError() ? MaterialDesignA.ALERT_CIRCLE : MaterialDesignA.ALERT,
                finding.severity().word());
        var part = new VBox(new HBox(7, icon, Widgets.growing(message)));
        finding.notes().stream().limit(MOST_NOTES).forEach(note -> {
            Span span = note.span();
            part.getChildren()
                    .add(
                            span == null
                                    ? Prose.flow(note.message())
                                    : link(
                                            span.file().name() + ":" + span.line() + ": " + note.message(),
                                            () -> reveal.accept(span)));
        });
        for (Finding.Fix each : problem.fixes()) {
            Labeled link = link(Fixing.title(each), () -> fix.accept(each));
            link.setGraphic(Icons.of(MaterialDesignL.LIGHTBULB, "warning"));
            part.getChildren().add(link);
        }
        return part;
    }

    private static VBox card(Card card) {
        var part = new VBox(Widgets.styled(
                new HBox(Widgets.label(card.title(), "hover-title"), Widgets.whole(card.kind(), "muted")), "row"));
        card.paragraphs().forEach(paragraph -> part.getChildren().add(Prose.flow(paragraph)));
        if (!card.facts().isEmpty()) {
            GridPane facts = Widgets.styled(new GridPane(), "hover-facts");
            for (Card.Fact fact : card.facts()) {
                Label caption = Widgets.whole(fact.caption(), "muted");
                GridPane.setValignment(caption, VPos.TOP);
                facts.addRow(facts.getRowCount(), caption, Widgets.paragraph(fact.value()));
            }
            part.getChildren().add(facts);
        }
        if (!card.table().isEmpty()) {
            part.getChildren().add(table(card));
        }
        return part;
    }

    private static GridPane table(Card card) {
        GridPane table = Widgets.styled(new GridPane(), "hover-table");
        for (int row = 0; row < card.table().size(); row++) {
            String style = row == 0 ? "muted" : row == card.markedRow() ? "hover-marked" : "hover-cell";
            table.addRow(
                    row,
                    card.table().get(row).stream()
                            .map(cell -> Widgets.whole(cell, style))
                            .toArray(Node[]::new));
        }
        return table;
    }

    /** A link that leaves the focus in the editor, whose loss of it would close the hover under the click. */
    private static Labeled link(String text, Runnable action) {
        Label link = Widgets.paragraph(Prose.plain(text), "hover-link");
        link.setAccessibleRole(AccessibleRole.HYPERLINK);
        link.setOnMouseClicked(event -> action.run());
        return link;
    }
}
