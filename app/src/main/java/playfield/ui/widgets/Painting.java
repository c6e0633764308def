package playfield.ui.widgets;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import javafx.beans.Observable;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;

/** A canvas that fills its room, is painted at most once a frame, and takes its colours from the style sheets. */
public final class Painting extends Region {
    private final Canvas canvas = new Canvas();
    private final Map<String, Rectangle> inks = new HashMap<>();
    private final Consumer<GraphicsContext> painter;

    public Painting(Consumer<GraphicsContext> painter) {
        this.painter = painter;
        canvas.setManaged(false);
        getChildren().add(canvas);
        repaintOn(visibleProperty());
    }

    /** The {@code -fx-fill} of the style class {@code ink-NAME}. A change of theme paints the picture again. */
    public Color ink(String name) {
        return (Color) inks.computeIfAbsent(name, this::sample).getFill();
    }

    public void repaintOn(Observable... causes) {
        for (Observable cause : causes) {
            cause.subscribe(this::requestLayout);
        }
    }

    @Override
    protected void layoutChildren() {
        if (isVisible()) {
            canvas.setWidth(getWidth());
            canvas.setHeight(getHeight());
            GraphicsContext graphics = canvas.getGraphicsContext2D();
            graphics.clearRect(0, 0, getWidth(), getHeight());
            painter.accept(graphics);
        }
    }

    private Rectangle sample(String name) {
        Rectangle sample = Widgets.styled(new Rectangle(), "ink-" + name);
        sample.setManaged(false);
        getChildren().add(sample);
        sample.applyCss();
        sample.fillProperty().addListener((fill, before, now) -> requestLayout());
        return sample;
    }
}
