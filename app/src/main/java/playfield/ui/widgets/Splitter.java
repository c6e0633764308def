package playfield.ui.widgets;

import java.util.List;
import javafx.beans.property.IntegerProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.geometry.Side;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.layout.Region;

/** A main node and a side node with a handle between. Unlike a SplitPane's, the side keeps its size in pixels. */
public final class Splitter extends Region {
    private static final double MIN_SIDE = 90;
    private static final double MIN_MAIN = 140;
    private static final double GRIP = 7;

    private final Node main;
    private final Node side;
    private final Side edge;
    private final IntegerProperty size;
    private final Region handle = Widgets.styled(new Region(), "splitter-handle");

    private double share;

    /** Either node takes all of the room while the other is invisible. */
    public Splitter(Node main, Node side, Side edge, IntegerProperty size) {
        this.main = main;
        this.side = side;
        this.edge = edge;
        this.size = size;
        getChildren().addAll(main, side, handle);
        handle.visibleProperty().bind(main.visibleProperty().and(side.visibleProperty()));
        handle.setCursor(edge.isVertical() ? Cursor.H_RESIZE : Cursor.V_RESIZE);
        handle.getStyleClass().add(edge.isVertical() ? "upright" : "level");
        handle.setOnMouseDragged(event -> {
            Point2D at = sceneToLocal(event.getSceneX(), event.getSceneY());
            double along = edge.isVertical() ? at.getX() : at.getY();
            moveTo(sideComesFirst() ? along : length() - along);
        });
        for (ObservableValue<?> cause : List.of(size, main.visibleProperty(), side.visibleProperty())) {
            cause.addListener((property, before, now) -> requestLayout());
        }
    }

    /** Moves the handle, as the keyboard does. */
    public void growSide(int pixels) {
        moveTo(sideSize() + pixels);
    }

    /** Gives the side at least a share of the room, until the handle is moved. With 0 it has its own size back. */
    public void setShare(double least) {
        share = least;
        requestLayout();
    }

    private void moveTo(double wanted) {
        share = 0;
        size.set((int) clamp(wanted));
        requestLayout();
    }

    private double sideSize() {
        return clamp(Math.max(size.get(), share * length()));
    }

    private boolean sideComesFirst() {
        return edge == Side.LEFT || edge == Side.TOP;
    }

    private double length() {
        return edge.isVertical() ? getWidth() : getHeight();
    }

    private double clamp(double wanted) {
        return Math.max(MIN_SIDE, Math.min(wanted, length() - MIN_MAIN));
    }

    @Override
    protected void layoutChildren() {
        if (!main.isVisible() || !side.isVisible()) {
            place(side.isVisible() ? side : main, 0, length());
            return;
        }
        double line = snapSizeX(1);
        double split = snapPositionX(sideComesFirst() ? sideSize() : length() - sideSize());
        place(sideComesFirst() ? side : main, 0, split);
        place(sideComesFirst() ? main : side, split + line, length() - split - line);
        place(handle, split - (GRIP - 1) / 2, GRIP);
    }

    private void place(Node node, double from, double extent) {
        if (edge.isVertical()) {
            node.resizeRelocate(from, 0, extent, getHeight());
        } else {
            node.resizeRelocate(0, from, getWidth(), extent);
        }
    }

    @Override
    protected double computePrefWidth(double height) {
        return 0;
    }

    @Override
    protected double computePrefHeight(double width) {
        return 0;
    }
}
