package playfield.ui.beam;

import javafx.scene.Node;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.MouseEvent;
import playfield.ui.widgets.Painting;
import playfield.ui.widgets.Widgets;
import playfield.workspace.beam.Shares;

/** The whole frame in small, with a box round the part that the plot shows. A click moves the box. */
final class Overview {
    private final BeamModel model;
    private final Layers layers;
    private final Painting painting = Widgets.styled(new Painting(this::paint), "beam-overview");

    Overview(BeamModel model, Layers layers, Node plot) {
        this.model = model;
        this.layers = layers;
        painting.repaintOn(model.shares, model.zoom, model.singled, model.showsPicture, plot.layoutBoundsProperty());
        painting.setOnMousePressed(this::moveBox);
        painting.setOnMouseDragged(this::moveBox);
    }

    Painting node() {
        return painting;
    }

    private Grid whole() {
        return Grid.whole(model.grid().lines(), painting.getWidth(), Math.max(1, painting.getHeight() - Plot.TOP));
    }

    private void moveBox(MouseEvent event) {
        model.centreOn(whole().cycleAt(event.getX()), whole().lineAt(event.getY() - Plot.TOP));
    }

    private void paint(GraphicsContext graphics) {
        model.shares.getValue().ifPresent(shares -> paint(graphics, shares, whole(), model.grid()));
    }

    private void paint(GraphicsContext graphics, Shares shares, Grid whole, Grid part) {
        graphics.save();
        graphics.translate(0, Plot.TOP);
        layers.paint(graphics, painting, shares, whole);
        double x = whole.x(part.left());
        double y = whole.y(part.top());
        double width = whole.x(part.cycleAt(part.width())) - x - 1;
        double height = Math.max(1, whole.y(part.lineAt(part.height())) - y - 1);
        graphics.setStroke(painting.ink("label"));
        graphics.strokeRect(x + 1.5, y + 1.5, width - 2, Math.max(0, height - 2));
        graphics.setStroke(painting.ink("beam"));
        graphics.strokeRect(x + 0.5, y + 0.5, width, height);
        graphics.restore();
    }
}
