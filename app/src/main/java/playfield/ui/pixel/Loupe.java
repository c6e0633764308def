package playfield.ui.pixel;

import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.canvas.GraphicsContext;
import playfield.ui.screen.Screen.Pixel;
import playfield.ui.widgets.Bitmaps;
import playfield.ui.widgets.Painting;
import playfield.ui.widgets.Widgets;
import playfield.workspace.session.Picture;

/** The pixels round the chosen one, enlarged. The arrow keys or a click choose another. */
final class Loupe {
    private static final int DOT = 6;
    // How many pixels show on each side.
    private static final int ACROSS = 7;
    private static final int DOWN = 4;
    private static final int LEAP = 8;

    private final ObservableValue<Optional<Picture>> picture;
    private final ObjectProperty<Optional<Pixel>> chosen;
    private final Painting painting = Widgets.styled(new Painting(this::paint), "loupe");

    Loupe(ObservableValue<Optional<Picture>> picture, ObjectProperty<Optional<Pixel>> chosen) {
        this.picture = picture;
        this.chosen = chosen;
        painting.repaintOn(picture, chosen, painting.focusedProperty());
        painting.setMinSize(DOT * (2 * ACROSS + 1), DOT * (2 * DOWN + 1));
        painting.setMaxSize(painting.getMinWidth(), painting.getMinHeight());
        painting.setFocusTraversable(true);
        painting.setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        painting.setAccessibleText("The chosen pixel. The arrow keys choose another.");
        painting.setOnMousePressed(event -> {
            painting.requestFocus();
            move((int) event.getX() / DOT - ACROSS, (int) event.getY() / DOT - DOWN);
        });
        moveOn("Left", -1, 0);
        moveOn("Right", 1, 0);
        moveOn("Up", 0, -1);
        moveOn("Down", 0, 1);
    }

    Node node() {
        return painting;
    }

    private void moveOn(String key, int across, int down) {
        Widgets.onKey(painting, key, () -> move(across, down));
        Widgets.onKey(painting, "Shift+" + key, () -> move(LEAP * across, LEAP * down));
    }

    private void move(int across, int down) {
        picture.getValue()
                .ifPresent(shown -> chosen.set(chosen.get()
                        .map(from -> new Pixel(
                                Math.floorMod(from.x() + across, shown.width()),
                                Math.floorMod(from.y() + down, shown.height())))));
    }

    private void paint(GraphicsContext graphics) {
        picture.getValue().ifPresent(shown -> chosen.get().ifPresent(centre -> paint(graphics, shown, centre)));
    }

    private void paint(GraphicsContext graphics, Picture shown, Pixel centre) {
        for (int row = 0; row <= 2 * DOWN; row++) {
            for (int column = 0; column <= 2 * ACROSS; column++) {
                int x = centre.x() + column - ACROSS;
                int y = centre.y() + row - DOWN;
                if (x >= 0 && y >= 0 && x < shown.width() && y < shown.height()) {
                    graphics.setFill(Bitmaps.colour(shown.argb(x, y)));
                    graphics.fillRect(DOT * column, DOT * row, DOT, DOT);
                }
            }
        }
        graphics.setStroke(painting.ink("tube"));
        graphics.strokeRect(DOT * ACROSS - 0.5, DOT * DOWN - 0.5, DOT + 1, DOT + 1);
        graphics.setStroke(painting.ink("beam"));
        graphics.strokeRect(DOT * ACROSS - 1.5, DOT * DOWN - 1.5, DOT + 3, DOT + 3);
        graphics.setStroke(painting.ink(painting.isFocused() ? "focus" : "border"));
        graphics.strokeRect(0.5, 0.5, painting.getWidth() - 1, painting.getHeight() - 1);
    }
}
