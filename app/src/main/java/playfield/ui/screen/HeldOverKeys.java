package playfield.ui.screen;

import java.util.EnumSet;
import java.util.Set;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.stage.Stage;

/**
 * When a breakpoint takes the focus from the screen, a key that was held goes on repeating, and a player goes on tapping
 * the joystick's. Neither must be typed.
 */
final class HeldOverKeys {
    private static final long REST_MILLIS = 1000;

    private final Set<KeyCode> held = EnumSet.noneOf(KeyCode.class);
    private long playingUntil = Long.MIN_VALUE;
    private boolean swallowing;

    static void install(Stage stage, Node screen) {
        var keys = new HeldOverKeys();
        stage.addEventFilter(KeyEvent.ANY, event -> {
            if (keys.swallows(event, event.getTarget().equals(screen), System.nanoTime() / 1_000_000)) {
                event.consume();
            }
        });
        stage.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> keys.stopPlaying());
        // A key that is let go in another window is never heard of.
        stage.focusedProperty().subscribe(focused -> keys.held.clear());
    }

    /** Hears of every key event in the window, and says whether it must go no further. */
    boolean swallows(KeyEvent event, boolean forAtari, long millis) {
        KeyCode code = event.getCode();
        if (event.getEventType().equals(KeyEvent.KEY_RELEASED)) {
            held.remove(code);
            swallowing = false;
        } else if (event.getEventType().equals(KeyEvent.KEY_PRESSED)) {
            if (forAtari && !code.isFunctionKey() && code != KeyCode.UNDEFINED) {
                held.add(code);
            }
            boolean playing = HostKeys.isOnStick(code) && (forAtari || held.contains(code) || millis < playingUntil);
            if (playing) {
                playingUntil = millis + REST_MILLIS;
            } else {
                stopPlaying();
            }
            swallowing = !forAtari && (playing || held.contains(code));
        }
        return swallowing;
    }

    private void stopPlaying() {
        playingUntil = Long.MIN_VALUE;
    }
}
