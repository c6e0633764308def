package playfield.ui.graphics;

import java.util.List;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.geometry.Rectangle2D;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import javafx.scene.text.Font;
import playfield.themes.Fonts;
import playfield.ui.widgets.Bitmaps;
import playfield.ui.widgets.Painting;
import playfield.ui.widgets.Widgets;
import playfield.workspace.graphics.Tile;

/** Glyphs or sprites, enlarged. The one under the mouse or the keys has a caption; a click or Enter goes to its source. */
final class TileSheet {
    private static final Font FONT = Font.font(Fonts.CODE, 10);
    private static final int NONE = -1;

    private final Painting painting = Widgets.styled(new Painting(this::paint), "tile-sheet");
    private final Label caption = Widgets.label("", "tile-caption");
    private final Label empty;
    private final Node node;
    private final IntegerProperty pointed = new SimpleIntegerProperty(NONE);
    private List<Tile> tiles = List.of();

    TileSheet(String name, String whenEmpty, TileLinks links) {
        empty = Widgets.label(whenEmpty, "muted");
        node = Widgets.styled(new StackPane(painting, empty), "tile-room");
        painting.setFocusTraversable(true);
        painting.setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        painting.accessibleTextProperty().bind(caption.textProperty().map(words -> name + ". " + words));
        painting.repaintOn(pointed, painting.focusedProperty());
        pointed.subscribe(this::showCaption);
        Runnable go = () ->
                tiles.stream().skip(Math.max(0, pointed.get())).findFirst().ifPresent(links::goTo);
        painting.setOnMouseMoved(
                event -> layout().at(event.getX(), event.getY()).ifPresent(pointed::set));
        painting.setOnMouseClicked(
                event -> layout().at(event.getX(), event.getY()).ifPresent(index -> {
                    pointed.set(index);
                    painting.requestFocus();
                    go.run();
                }));
        Widgets.onKey(painting, "Enter", go);
        Widgets.onKey(painting, "Left", () -> move(-1));
        Widgets.onKey(painting, "Right", () -> move(1));
        Widgets.onKey(painting, "Up", () -> move(-layout().columns()));
        Widgets.onKey(painting, "Down", () -> move(layout().columns()));
    }

    Node node() {
        return node;
    }

    Node caption() {
        return caption;
    }

    void show(List<Tile> shown) {
        tiles = shown;
        empty.setVisible(tiles.isEmpty());
        pointed.set(Math.min(pointed.get(), tiles.size() - 1));
        showCaption();
        painting.requestLayout();
    }

    private void move(int steps) {
        if (!tiles.isEmpty()) {
            pointed.set(pointed.get() == NONE ? 0 : Math.floorMod(pointed.get() + steps, tiles.size()));
        }
    }

    private void showCaption() {
        caption.setText(pointed.get() == NONE ? "" : tiles.get(pointed.get()).caption());
    }

    private TileLayout layout() {
        return TileLayout.of(tiles, painting.getWidth(), painting.getHeight());
    }

    private void paint(GraphicsContext graphics) {
        graphics.setImageSmoothing(false);
        graphics.setFont(FONT);
        List<Rectangle2D> boxes = layout().boxes();
        for (int n = 0; n < boxes.size(); n++) {
            Tile tile = tiles.get(n);
            Rectangle2D box = boxes.get(n);
            graphics.setFill(painting.ink("backdrop"));
            graphics.fillRect(box.getMinX(), box.getMinY(), box.getWidth(), box.getHeight());
            graphics.drawImage(
                    Bitmaps.image(tile.width(), tile.height(), tile.argb()),
                    box.getMinX(),
                    box.getMinY(),
                    box.getWidth(),
                    box.getHeight());
            graphics.setFill(painting.ink("axis"));
            graphics.fillText(tile.label(), box.getMinX(), box.getMaxY() + TileLayout.LABEL - 2);
        }
        if (pointed.get() != NONE) {
            Rectangle2D box = boxes.get(pointed.get());
            graphics.setStroke(painting.ink("pointed"));
            graphics.setLineWidth(2);
            graphics.strokeRect(box.getMinX() - 1, box.getMinY() - 1, box.getWidth() + 2, box.getHeight() + 2);
        }
    }
}
