package playfield.ui.graphics;

import java.util.List;
import java.util.Optional;
import javafx.scene.Group;
import javafx.scene.shape.Polygon;
import javafx.scene.shape.Rectangle;
import playfield.emulator.antic.Mode;
import playfield.emulator.gtia.Frames;
import playfield.ui.widgets.Widgets;
import playfield.workspace.beam.Band;
import playfield.workspace.beam.Raster;

/** Marks the display list's bands down the screen's left edge, its DLIs down the right, and the selected band across. */
final class BandsOverlay extends Group {
    private final Group edges = new Group();
    private final Rectangle selected = Widgets.styled(new Rectangle(Frames.WIDTH, 0), "band-selected");

    BandsOverlay() {
        getChildren().addAll(edges, selected);
    }

    void show(List<Band> bands) {
        edges.getChildren().clear();
        for (int n = 0; n < bands.size(); n++) {
            Band band = bands.get(n);
            String kind = Mode.hasPlayfield(band.instruction()) ? "band-playfield" : "band-blank";
            Rectangle edge = Widgets.styled(new Rectangle(3, 0), kind, n % 2 == 0 ? "even" : "odd");
            place(edge, band);
            edges.getChildren().add(edge);
            if (band.interrupts()) {
                double y = band.endLine() - Raster.FIRST_LINE - 0.5;
                double right = Frames.WIDTH;
                edges.getChildren()
                        .add(Widgets.styled(new Polygon(right, y - 2.5, right - 5, y, right, y + 2.5), "band-dli"));
            }
        }
    }

    void select(Optional<Band> band) {
        selected.setVisible(band.isPresent());
        band.ifPresent(it -> place(selected, it));
    }

    private static void place(Rectangle box, Band band) {
        box.setY(band.firstLine() - Raster.FIRST_LINE);
        box.setHeight(band.endLine() - band.firstLine());
    }
}
