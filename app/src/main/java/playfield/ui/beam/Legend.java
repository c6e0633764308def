package playfield.ui.beam;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import playfield.assembler.source.Span;
import playfield.ui.widgets.Rows;
import playfield.ui.widgets.Widgets;
import playfield.workspace.beam.Frame;
import playfield.workspace.beam.Share;
import playfield.workspace.beam.Shares;
import playfield.workspace.map.Amounts;

/** What each colour stands for, and how many cycles it has. The row under the mouse or the keys is singled out. */
final class Legend {
    private final BeamModel model;
    private final ListView<Share> list = Widgets.styled(new ListView<>(), "beam-legend");

    Legend(BeamModel model, Consumer<Span> reveal) {
        this.model = model;
        list.setAccessibleText("The frame's cycles by purpose");
        list.setCellFactory(view -> {
            var cell = new Rows.InList<Share>(this::row, share -> share.name() + ", " + share.cycles() + " cycles");
            cell.addEventHandler(MouseEvent.MOUSE_ENTERED, event -> single(Optional.ofNullable(cell.getItem())));
            return cell;
        });
        list.setOnMouseExited(event -> single(Optional.empty()));
        list.setOnKeyReleased(event -> single(selected()));
        list.focusedProperty().subscribe(() -> single(Optional.empty()));
        Widgets.onActivate(list, () -> selected().flatMap(Share::source).ifPresent(reveal));
        model.shares.subscribe(shares -> show(shares.map(Shares::all).orElse(List.of())));
    }

    static Color solid(Color colour) {
        return Color.color(colour.getRed(), colour.getGreen(), colour.getBlue());
    }

    Node node() {
        return list;
    }

    private Optional<Share> selected() {
        return Optional.ofNullable(list.getSelectionModel().getSelectedItem());
    }

    private void single(Optional<Share> share) {
        model.singled.set(share.map(Share::name));
    }

    private void show(List<Share> shares) {
        Optional<String> chosen = selected().map(Share::name);
        list.getItems().setAll(shares);
        shares.stream()
                .filter(share -> chosen.equals(Optional.of(share.name())))
                .findFirst()
                .ifPresent(list.getSelectionModel()::select);
    }

    private Node row(Share share) {
        // The colours are translucent, and are meant for the plot's black.
        Rectangle back = Widgets.styled(new Rectangle(10, 10), "ink-tube", "colour-swatch");
        Rectangle swatch = Widgets.styled(new Rectangle(10, 10), "ink-" + share.ink());
        Label name = Widgets.growing(Widgets.label(share.name()));
        name.setMaxWidth(Double.MAX_VALUE);
        double percent = 100.0 * share.cycles() / model.frame().map(Frame::size).orElse(1);
        return Widgets.styled(
                new HBox(
                        new Group(back, swatch),
                        name,
                        Widgets.whole(Amounts.number(share.cycles()), "figure"),
                        Widgets.label(String.format(Locale.ROOT, "%.1f%%", percent), "figure", "percent")),
                "legend-row");
    }
}
