package playfield.ui.pixel;

import java.util.function.LongConsumer;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Rectangle;
import org.kordamp.ikonli.materialdesign2.MaterialDesignH;
import playfield.ui.run.RunningText;
import playfield.ui.widgets.Bitmaps;
import playfield.ui.widgets.Widgets;
import playfield.workspace.chips.Origin;
import playfield.workspace.pixel.Cause;

/** Makes the row of one cause: what it is, and under that who set it. */
record CauseView(RunningText running, LongConsumer goToCycle) {
    static Node swatch(int argb) {
        return Widgets.styled(new Rectangle(11, 11, Bitmaps.colour(argb)), "colour-swatch");
    }

    Node of(Cause cause) {
        Label value = Widgets.whole(cause.value(), "value");
        cause.colour().ifPresent(argb -> value.setGraphic(swatch(argb)));
        VBox lines = Widgets.growing(new VBox(new HBox(8, value, Widgets.paragraph(cause.meaning(), "muted"))));
        cause.origins().forEach(origin -> lines.getChildren().add(of(origin)));
        return Widgets.styled(new HBox(Widgets.label(cause.title(), "cause-title"), lines), "cause");
    }

    private Node of(Origin origin) {
        Node place = origin.source()
                .<Node>map(span -> running.renumbering(Widgets.link(origin.place(), () -> running.reveal(span))))
                .orElseGet(() -> Widgets.whole(origin.place()));
        HBox row = Widgets.styled(new HBox(Widgets.label(origin.words(), "muted"), place), "origin");
        origin.cycle()
                .ifPresent(cycle -> row.getChildren()
                        .add(Widgets.iconButton(
                                MaterialDesignH.HISTORY,
                                "Go back to the write at " + running.renumber(origin.place()),
                                () -> goToCycle.accept(cycle))));
        return row;
    }
}
