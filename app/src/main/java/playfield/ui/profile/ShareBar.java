package playfield.ui.profile;

import java.util.List;
import java.util.Locale;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import playfield.ui.widgets.Widgets;

/** The time as one bar, coloured by who had it, with a legend. */
final class ShareBar {
    private final GridPane bar = Widgets.growing(Widgets.styled(new GridPane(), "share-bar"));
    private final HBox legend = Widgets.styled(new HBox(), "share-legend");
    private final HBox row = Widgets.styled(new HBox(legend, bar), "shares");

    Node node() {
        return row;
    }

    void show(ProfileReading reading) {
        List<ProfileReading.Share> shares = reading.shares();
        legend.getChildren().setAll(shares.stream().map(ShareBar::entry).toList());
        long whole = reading.profile().total().elapsed();
        bar.getColumnConstraints()
                .setAll(shares.stream().map(share -> room(share, whole)).toList());
        bar.getChildren().clear();
        shares.forEach(share -> bar.addRow(0, Widgets.styled(new Region(), "part", styleOf(share))));
        row.setAccessibleText(reading.summary());
    }

    private static Label entry(ProfileReading.Share share) {
        Label entry = Widgets.whole(share.text());
        entry.setGraphic(Widgets.styled(new Region(), "swatch", styleOf(share)));
        return entry;
    }

    private static ColumnConstraints room(ProfileReading.Share share, long whole) {
        var room = new ColumnConstraints();
        room.setPercentWidth(100.0 * share.cycles() / whole);
        return room;
    }

    private static String styleOf(ProfileReading.Share share) {
        return "share-" + share.name().toLowerCase(Locale.ROOT);
    }
}
