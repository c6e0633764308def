package playfield.ui.screen;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.event.EventType;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.junit.jupiter.api.Test;

class HeldOverKeysTest {
    private static final boolean SCREEN = true;
    private static final boolean EDITOR = false;

    private final HeldOverKeys keys = new HeldOverKeys();

    @Test
    void fireIsNotTypedUntilItHasRested() {
        assertThat(tapArrives(KeyCode.SPACE, SCREEN, 0)).isTrue();
        assertThat(tapArrives(KeyCode.SPACE, EDITOR, 600)).isFalse();
        assertThat(tapArrives(KeyCode.LEFT, EDITOR, 1200)).isFalse();
        assertThat(tapArrives(KeyCode.SPACE, EDITOR, 1800)).isFalse();
        assertThat(tapArrives(KeyCode.SPACE, EDITOR, 3000)).isTrue();
    }

    @Test
    void anyOtherKeyShowsThatThePlayerHasStopped() {
        tapArrives(KeyCode.SPACE, SCREEN, 0);
        assertThat(tapArrives(KeyCode.F6, SCREEN, 100)).isTrue();
        assertThat(tapArrives(KeyCode.DOWN, EDITOR, 200)).isTrue();
    }

    @Test
    void aHeldKeyIsNotTypedHoweverLongItRepeats() {
        keys.swallows(event(KeyEvent.KEY_PRESSED, KeyCode.A), SCREEN, 0);
        assertThat(tapArrives(KeyCode.A, EDITOR, 5000)).isFalse();
        assertThat(tapArrives(KeyCode.A, EDITOR, 5100)).isTrue();
    }

    private boolean tapArrives(KeyCode code, boolean forAtari, long millis) {
        boolean swallowed = keys.swallows(event(KeyEvent.KEY_PRESSED, code), forAtari, millis);
        assertThat(keys.swallows(event(KeyEvent.KEY_TYPED, KeyCode.UNDEFINED), forAtari, millis))
                .isEqualTo(swallowed);
        keys.swallows(event(KeyEvent.KEY_RELEASED, code), forAtari, millis);
        return !swallowed;
    }

    private static KeyEvent event(EventType<KeyEvent> type, KeyCode code) {
        return new KeyEvent(type, "", "", code, false, false, false, false);
    }
}
