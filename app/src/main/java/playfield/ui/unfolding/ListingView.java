package playfield.ui.unfolding;

import java.util.List;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import playfield.assembler.source.Notation;
import playfield.assembler.source.Span;
import playfield.ui.widgets.Widgets;
import playfield.workspace.language.Listing;

/** The rows of an unfolded line. A double click on one goes to the statement that it came from. */
final class ListingView extends VBox {
    private final Consumer<Span> reveal;
    private List<Listing.Row> rows = List.of();
    private List<String> drawn = List.of();

    ListingView(Consumer<Span> reveal) {
        this.reveal = reveal;
        getStyleClass().add("listing");
    }

    boolean isEmpty() {
        return rows.isEmpty();
    }

    void show(Listing listing) {
        rows = listing.rows();
        // Every key brings a new build, and most leave these rows looking as they did.
        List<String> looks = rows.stream()
                .map(row -> row.address() + row.bytes() + row.text() + row.cycles() + row.current() + listing.after())
                .toList();
        if (looks.equals(drawn)) {
            return;
        }
        drawn = looks;
        int width = rows.stream().mapToInt(row -> row.text().length()).max().orElse(0) + 2;
        getChildren().clear();
        addOmitted(listing.before());
        for (int index = 0; index < rows.size(); index++) {
            getChildren().add(row(index, width));
        }
        addOmitted(listing.after());
    }

    private void addOmitted(int count) {
        if (count > 0) {
            Text note = cell("… " + Notation.count(count, "more row"), "listing-bytes");
            getChildren().add(Widgets.styled(new HBox(note), "listing-row"));
        }
    }

    private Node row(int index, int width) {
        Listing.Row row = rows.get(index);
        var box = Widgets.styled(
                new HBox(
                        cell("%04X  %-10s".formatted(row.address(), row.bytes()), "listing-bytes"),
                        cell(row.text() + " ".repeat(width - row.text().length()), "listing-text"),
                        cell(row.cycles(), "listing-bytes")),
                "listing-row");
        if (row.current()) {
            box.getStyleClass().add("listing-current");
        }
        box.setOnMouseClicked(event -> {
            if (event.getClickCount() == 2) {
                reveal.accept(rows.get(index).source());
            }
        });
        return box;
    }

    private static Text cell(String text, String styleClass) {
        return Widgets.styled(new Text(text), styleClass);
    }
}
