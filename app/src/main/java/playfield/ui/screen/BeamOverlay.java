package playfield.ui.screen;

import java.util.Optional;
import javafx.scene.Group;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Polygon;
import javafx.scene.shape.Rectangle;
import playfield.ui.widgets.Widgets;
import playfield.workspace.session.Picture;

/** Marks the beam on a half-drawn picture, and dims what is left of the frame before. */
final class BeamOverlay extends Group {
    private final Polygon undrawn = Widgets.styled(new Polygon(), "undrawn");
    private final Rectangle line = Widgets.styled(new Rectangle(0, 1), "beam-line");
    private final Circle spot = Widgets.styled(new Circle(2.5), "beam-spot");

    BeamOverlay() {
        getChildren().addAll(undrawn, line, spot);
    }

    void show(Optional<Picture> picture) {
        Optional<BeamSpot> beam = picture.flatMap(Picture::beam)
                .map(BeamSpot::of)
                .filter(at -> at.y() >= 0 && at.y() < picture.orElseThrow().height());
        setVisible(beam.isPresent());
        beam.ifPresent(at -> place(at, picture.orElseThrow()));
    }

    private void place(BeamSpot beam, Picture picture) {
        double right = picture.width();
        double bottom = picture.height();
        double x = Math.max(0, Math.min(right, beam.x()));
        double y = beam.y();
        undrawn.getPoints().setAll(x, y, right, y, right, bottom, 0.0, bottom, 0.0, y + 1, x, y + 1);
        line.setX(x);
        line.setY(y);
        line.setWidth(right - x);
        spot.setCenterX(x);
        spot.setCenterY(y + 0.5);
    }
}
