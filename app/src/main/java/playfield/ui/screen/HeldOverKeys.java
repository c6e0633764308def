package playfield.ui.screen;

import java.util.EnumSet;
import java.util.Set;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;

/** A key that was held for the Atari when a breakpoint took the focus away goes on repeating. It must not be typed. */
final class HeldOverKeys {
    private final Node screen;
    private final Set<KeyCode> held = EnumSet.noneOf(KeyCode.class);
    private boolean repeating;

    private HeldOverKeys(Node screen) {
        this.screen = screen;
    }

    static void install(Stage stage, Node screen) {
        var keys = new HeldOverKeys(screen);
        stage.addEventFilter(KeyEvent.ANY, keys::filter);
        // A key that is let go in another window is never heard of.
        stage.focusedProperty().subscribe(focused -> keys.held.clear());
    }

    private void filter(KeyEvent event) {
        KeyCode code = event.getCode();
        if (event.getEventType().equals(KeyEvent.KEY_RELEASED)) {
            held.remove(code);
            repeating = false;
        } else if (event.getEventType().equals(KeyEvent.KEY_PRESSED)) {
            boolean forAtari = event.getTarget().equals(screen);
            if (forAtari && !code.isFunctionKey() && code != KeyCode.UNDEFINED) {
                held.add(code);
            }
            repeating = !forAtari && held.contains(code);
        }
        if (repeating) {
            event.consume();
        }
    }
}
