package playfield.ui.widgets;

import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;

/** Gives one node exactly its own size and clips it. Changes inside the node lay out nothing outside it. */
public final class Viewport extends Region {
    private final Rectangle clip = new Rectangle();

    public Viewport() {
        setClip(clip);
    }

    public Viewport(Node content) {
        this();
        show(content);
    }

    public void show(Node content) {
        content.setManaged(false);
        getChildren().setAll(content);
        content.resizeRelocate(0, 0, getWidth(), getHeight());
    }

    public void clear() {
        getChildren().clear();
    }

    @Override
    protected void layoutChildren() {
        clip.setWidth(getWidth());
        clip.setHeight(getHeight());
        getChildren().forEach(content -> content.resizeRelocate(0, 0, getWidth(), getHeight()));
    }
}
