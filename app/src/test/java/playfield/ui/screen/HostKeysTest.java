package playfield.ui.screen;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import javafx.event.EventType;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import playfield.emulator.input.Input;

class HostKeysTest {
    private final List<String> sent = new ArrayList<>();
    private final Map<Object, Boolean> heldOnAtari = new HashMap<>();
    private final Set<KeyCode> down = new HashSet<>();
    private final HostKeys keys = new HostKeys(this::receive);

    @Test
    void aCharacterTakesTheAtarisOwnShift() {
        press(KeyCode.SHIFT);
        press(KeyCode.DIGIT8);
        type("*");
        release(KeyCode.SHIFT);
        release(KeyCode.DIGIT8);
        press(KeyCode.OPEN_BRACKET);
        type("[");
        assertThat(sent).containsExactly("+shift", "-shift", "+asterisk", "-asterisk", "+shift", "+comma");
    }

    @Test
    void altGraphTypesItsCharacterAndNotItsLetter() {
        press(KeyCode.ALT_GRAPH);
        press(KeyCode.Q);
        type("@");
        assertThat(sent).containsExactly("+shift", "+8");
    }

    @Test
    void repeatsAndRolloverTypeEachLetterOnce() {
        press(KeyCode.A);
        press(KeyCode.A);
        press(KeyCode.B);
        release(KeyCode.B);
        press(KeyCode.A);
        release(KeyCode.A);
        assertThat(sent).containsExactly("+a", "-a", "+b", "-b");
    }

    @Test
    void arrowsAreCursorKeysOrTheStickByMode() {
        press(KeyCode.LEFT);
        keys.setMode(InputMode.JOYSTICK_2);
        sent.add("|");
        press(KeyCode.LEFT);
        press(KeyCode.RIGHT);
        press(KeyCode.CONTROL);
        release(KeyCode.RIGHT);
        assertThat(String.join(" ", sent)).isEqualTo("+control +plus -plus -control | 1:4 1:8 1:24 1:20");
    }

    @Test
    void aShortcutFiresNoShot() {
        keys.setMode(InputMode.JOYSTICK_1);
        List.of(KeyCode.CONTROL, KeyCode.SHIFT, KeyCode.P).forEach(this::press);
        keys.fireIfWaiting();
        List.of(KeyCode.P, KeyCode.SHIFT, KeyCode.CONTROL).forEach(this::release);
        assertThat(sent).containsExactly("+shift", "-shift");
    }

    @Test
    void aLoneControlFiresAndThenFiresAtOnceUntilAShortcut() {
        keys.setMode(InputMode.JOYSTICK_1);
        press(KeyCode.CONTROL);
        sent.add("|");
        release(KeyCode.CONTROL);
        press(KeyCode.CONTROL);
        sent.add("|");
        press(KeyCode.S);
        release(KeyCode.CONTROL);
        press(KeyCode.CONTROL);
        sent.add("|");
        press(KeyCode.LEFT);
        assertThat(String.join(" ", sent)).isEqualTo("| 0:16 0:0 0:16 | 0:0 | 0:16 0:20");
    }

    @Test
    void consoleKeysAreHeldTogether() {
        press(KeyCode.F2);
        press(KeyCode.F4);
        release(KeyCode.F2);
        assertThat(sent).containsExactly("+start", "+option", "-start");
    }

    @Test
    void theIdeKeepsItsOwnKeys() {
        keys.setMode(InputMode.JOYSTICK_1);
        assertThat(List.of(KeyCode.F5, KeyCode.F6, KeyCode.F9, KeyCode.F10)).noneMatch(this::press);
        press(KeyCode.CONTROL);
        assertThat(List.of(KeyCode.S, KeyCode.F7)).noneMatch(this::press);
        keys.setMode(InputMode.KEYBOARD);
        assertThat(press(KeyCode.S)).isTrue();
        press(KeyCode.SHIFT);
        assertThat(press(KeyCode.P)).isFalse();
    }

    @ParameterizedTest
    @EnumSource
    void noKeySticksWhateverTheOrder(InputMode mode) {
        List<KeyCode> codes = List.of(
                KeyCode.SHIFT,
                KeyCode.CONTROL,
                KeyCode.ALT,
                KeyCode.META,
                KeyCode.A,
                KeyCode.DIGIT2,
                KeyCode.UP,
                KeyCode.SPACE,
                KeyCode.F2,
                KeyCode.PAUSE,
                KeyCode.CAPS,
                KeyCode.UNDEFINED);
        var random = new Random(1);
        keys.setMode(mode);
        for (int round = 0; round < 500; round++) {
            for (int event = 0; event < 12; event++) {
                KeyCode code = codes.get(random.nextInt(codes.size()));
                if (random.nextInt(3) == 0) {
                    release(code);
                } else {
                    press(code);
                    type("\"");
                }
            }
            if (random.nextBoolean()) {
                keys.releaseAll();
                down.clear();
            }
            codes.stream().filter(down::contains).forEach(this::release);
            assertThat(heldOnAtari).doesNotContainValue(true);
        }
    }

    private void receive(Input input) {
        if (input instanceof Input.KeyChange change) {
            sent.add((change.down() ? "+" : "-") + change.key().label());
            heldOnAtari.put(change.key(), change.down());
        } else if (input instanceof Input.Joystick stick) {
            sent.add(stick.port() + ":" + stick.switches());
            heldOnAtari.put(stick.port(), stick.switches() != 0);
        }
    }

    private boolean press(KeyCode code) {
        down.add(code);
        return handle(KeyEvent.KEY_PRESSED, "", code);
    }

    private void release(KeyCode code) {
        down.remove(code);
        handle(KeyEvent.KEY_RELEASED, "", code);
    }

    private void type(String character) {
        handle(KeyEvent.KEY_TYPED, character, KeyCode.UNDEFINED);
    }

    private boolean handle(EventType<KeyEvent> type, String character, KeyCode code) {
        return keys.handle(new KeyEvent(
                type,
                character,
                "",
                code,
                down.contains(KeyCode.SHIFT),
                down.contains(KeyCode.CONTROL),
                down.contains(KeyCode.ALT),
                down.contains(KeyCode.META)));
    }
}
