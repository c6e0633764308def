package playfield.ui.map;

import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import playfield.ui.widgets.Painting;
import playfield.ui.widgets.Widgets;

/** A picture that fills its room, and scrolls only when its rows need more. */
final class Scrolled {
    private final Painting picture;
    private final ScrollPane pane;

    Scrolled(Painting picture) {
        this.picture = picture;
        pane = Widgets.styled(new ScrollPane(picture), "map-scroll");
        pane.setFitToWidth(true);
        pane.setFitToHeight(true);
        pane.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        pane.setMinSize(0, 0);
        picture.setMinHeight(0);
    }

    Node node() {
        return pane;
    }

    void needs(double height) {
        picture.setMinHeight(height);
    }

    void reveal(double top, double bottom) {
        double seen = pane.getViewportBounds().getHeight();
        double hidden = picture.getHeight() - seen;
        if (hidden > 0) {
            double scrolled = Math.min(top - 2, Math.max(bottom + 2 - seen, pane.getVvalue() * hidden));
            pane.setVvalue(Math.max(0, Math.min(1, scrolled / hidden)));
        }
    }
}
