package playfield.ui.assist;

import java.util.Optional;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import playfield.ui.editor.CodeText;
import playfield.ui.editor.Editor;

/** A card that floats over the window beside a place in the text. It is no window, so it never takes the focus. */
final class Floating {
    private static final double MARGIN = 6;

    private final Region card;
    private Bounds beside = new BoundingBox(0, 0, 0, 0);

    Floating(Region card) {
        this.card = card;
        card.setManaged(false);
        card.setVisible(false);
    }

    /** Runs an action when the editor scrolls, is resized, is clicked, loses the focus or closes. */
    static void onDisturbed(Editor editor, Runnable action) {
        CodeText area = editor.area();
        area.addEventFilter(ScrollEvent.SCROLL, event -> action.run());
        area.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> action.run());
        area.focusedProperty().addListener((focus, before, now) -> {
            if (!now) {
                action.run();
            }
        });
        area.layoutBoundsProperty().addListener((bounds, before, now) -> action.run());
        editor.onClose(action);
    }

    /** Takes the place of some characters of one line, and says whether they can be seen. */
    boolean aimAt(Editor editor, int start, int end) {
        CodeText area = editor.area();
        if (area.getScene() == null || end > area.getLength()) {
            return false;
        }
        Pane root = (Pane) area.getScene().getRoot();
        if (card.getParent() == null) {
            root.getChildren().add(card);
        }
        Optional<Bounds> onScreen = start == end ? area.getCaretBounds() : area.getCharacterBoundsOnScreen(start, end);
        onScreen.ifPresent(bounds -> beside = root.screenToLocal(bounds));
        return onScreen.isPresent();
    }

    /** Shows the card at its preferred size, on the side that is asked for if it has room there. */
    void show(boolean above, double shiftLeft) {
        card.setVisible(true);
        card.applyCss();
        Bounds room = card.getParent().getLayoutBounds();
        double width = Math.min(Math.ceil(card.prefWidth(-1)), card.maxWidth(-1));
        double height = Math.ceil(card.prefHeight(width));
        boolean fitsAbove = beside.getMinY() - height >= MARGIN;
        boolean fitsBelow = beside.getMaxY() + height <= room.getHeight() - MARGIN;
        double y = fitsAbove && (above || !fitsBelow) ? beside.getMinY() - height - 1 : beside.getMaxY() + 1;
        double x = Math.min(beside.getMinX() - shiftLeft, room.getWidth() - MARGIN - width);
        card.resizeRelocate(
                Math.rint(Math.max(MARGIN, x)),
                Math.rint(Math.max(MARGIN, Math.min(y, room.getHeight() - MARGIN - height))),
                width,
                height);
    }

    void hide() {
        card.setVisible(false);
    }

    boolean isShowing() {
        return card.isVisible();
    }

    boolean isBeside(double sceneX, double sceneY) {
        return beside.contains(sceneX, sceneY);
    }
}
