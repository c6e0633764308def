package playfield.stress.window;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.event.Event;
import javafx.event.EventType;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.MenuBar;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.PickResult;
import javafx.scene.input.ScrollEvent;

/** Keys and the mouse, as events that go to one scene and never through the desktop. */
record Hands(Scene scene) {
    /** The nodes within one that a user could reach. The menus are left out, as their commands are run by name. */
    static Stream<Node> reachable(Node node) {
        if (!node.isVisible() || node.isDisabled() || node.isMouseTransparent() || node instanceof MenuBar) {
            return Stream.empty();
        }
        List<Node> children = node instanceof Parent parent ? parent.getChildrenUnmodifiable() : List.of();
        return Stream.concat(Stream.of(node), children.stream().flatMap(Hands::reachable));
    }

    /** The point of the scene that is some fractions across and down a node. */
    static Point2D within(Node node, double across, double down) {
        Bounds bounds = node.localToScene(node.getLayoutBounds());
        return new Point2D(bounds.getMinX() + across * bounds.getWidth(), bounds.getMinY() + down * bounds.getHeight());
    }

    void press(KeyCode code, boolean shift, boolean control) {
        for (EventType<KeyEvent> type : List.of(KeyEvent.KEY_PRESSED, KeyEvent.KEY_RELEASED)) {
            send(new KeyEvent(type, KeyEvent.CHAR_UNDEFINED, "", code, shift, control, false, false));
        }
    }

    void type(String text) {
        text.codePoints().mapToObj(Character::toString).forEach(character -> {
            press(character.equals("\n") ? KeyCode.ENTER : KeyCode.UNDEFINED, false, false);
            send(new KeyEvent(KeyEvent.KEY_TYPED, character, "", KeyCode.UNDEFINED, false, false, false, false));
        });
    }

    void click(Node node, Point2D at, int count) {
        mouse(node, MouseEvent.MOUSE_MOVED, at, 0);
        for (int click = 1; click <= count && node.getScene() != null; click++) {
            mouse(node, MouseEvent.MOUSE_PRESSED, at, click);
            mouse(node, MouseEvent.MOUSE_RELEASED, at, click);
            mouse(node, MouseEvent.MOUSE_CLICKED, at, click);
        }
    }

    void drag(Node node, Point2D from, Point2D to) {
        mouse(node, MouseEvent.MOUSE_PRESSED, from, 1);
        mouse(node, MouseEvent.MOUSE_DRAGGED, from.midpoint(to), 1);
        mouse(node, MouseEvent.MOUSE_DRAGGED, to, 1);
        mouse(node, MouseEvent.MOUSE_RELEASED, to, 1);
    }

    void askForMenu(Node node, Point2D at) {
        Point2D screen = onScreen(at);
        Event.fireEvent(
                node,
                new ContextMenuEvent(
                        ContextMenuEvent.CONTEXT_MENU_REQUESTED,
                        at.getX(),
                        at.getY(),
                        screen.getX(),
                        screen.getY(),
                        false,
                        pick(node, at)));
    }

    void scroll(Node node, Point2D at, double pixels, boolean control) {
        Point2D screen = onScreen(at);
        Event.fireEvent(
                node,
                new ScrollEvent(
                        ScrollEvent.SCROLL,
                        at.getX(),
                        at.getY(),
                        screen.getX(),
                        screen.getY(),
                        false,
                        control,
                        false,
                        false,
                        false,
                        false,
                        0,
                        pixels,
                        0,
                        pixels,
                        ScrollEvent.HorizontalTextScrollUnits.NONE,
                        0,
                        ScrollEvent.VerticalTextScrollUnits.NONE,
                        0,
                        0,
                        pick(node, at)));
    }

    private void mouse(Node node, EventType<MouseEvent> type, Point2D at, int clicks) {
        if (node.getScene() == null) {
            return;
        }
        Point2D screen = onScreen(at);
        boolean down = type.equals(MouseEvent.MOUSE_PRESSED) || type.equals(MouseEvent.MOUSE_DRAGGED);
        Event.fireEvent(
                node,
                new MouseEvent(
                        type,
                        at.getX(),
                        at.getY(),
                        screen.getX(),
                        screen.getY(),
                        clicks == 0 ? MouseButton.NONE : MouseButton.PRIMARY,
                        clicks,
                        false,
                        false,
                        false,
                        false,
                        down,
                        false,
                        false,
                        false,
                        false,
                        !type.equals(MouseEvent.MOUSE_DRAGGED),
                        pick(node, at)));
    }

    private static PickResult pick(Node node, Point2D at) {
        return new PickResult(node, at.getX(), at.getY());
    }

    private Point2D onScreen(Point2D at) {
        return scene.getRoot().localToScreen(at);
    }

    private void send(KeyEvent event) {
        Event.fireEvent(Objects.requireNonNullElse(scene.getFocusOwner(), scene.getRoot()), event);
    }
}
