package playfield.ui.screen;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;
import playfield.emulator.input.Input;
import playfield.emulator.input.Key;
import playfield.emulator.input.Keystroke;

/**
 * Turns the computer's keys into the Atari's. A character is typed by what it is and not by where it lies, so any layout
 * works. The inputs sent are the difference between what should be held and what is, so no key can be left down.
 */
final class HostKeys {
    private static final Map<KeyCode, Key> BUTTONS = Map.of(
            KeyCode.F2,
            Key.START,
            KeyCode.F3,
            Key.SELECT,
            KeyCode.F4,
            Key.OPTION,
            KeyCode.PAUSE,
            Key.BREAK,
            KeyCode.PAGE_UP,
            Key.BREAK);
    private static final Map<KeyCode, Integer> STICK = Map.of(
            KeyCode.UP, Input.Joystick.UP,
            KeyCode.DOWN, Input.Joystick.DOWN,
            KeyCode.LEFT, Input.Joystick.LEFT,
            KeyCode.RIGHT, Input.Joystick.RIGHT,
            KeyCode.CONTROL, Input.Joystick.FIRE,
            KeyCode.SPACE, Input.Joystick.FIRE);
    private static final int UPRIGHT = Input.Joystick.UP | Input.Joystick.DOWN;
    private static final int LEVEL = Input.Joystick.LEFT | Input.Joystick.RIGHT;

    private final Consumer<Input> atari;
    private final Set<KeyCode> down = new LinkedHashSet<>();
    private final Set<KeyCode> onStick = new LinkedHashSet<>();
    private final Set<Key> sent = EnumSet.noneOf(Key.class);
    private InputMode mode = InputMode.KEYBOARD;
    private int sentSwitches;

    /** Until the user has played, and again after a shortcut, Ctrl may be the start of a shortcut and does not fire yet. */
    private boolean playing;

    private boolean controlWaits;
    private @Nullable Held held;
    private @Nullable KeyCode awaitingCharacter;

    /** The Atari reads one key at a time, which is the one pressed last. */
    private record Held(KeyCode code, Keystroke stroke) {}

    HostKeys(Consumer<Input> atari) {
        this.atari = atari;
    }

    /** Whether a key works the stick or its button in the joystick modes. */
    static boolean isOnStick(KeyCode code) {
        return STICK.containsKey(code);
    }

    void setMode(InputMode wanted) {
        releaseAll();
        mode = wanted;
    }

    /** Takes a key event, and says whether it was the Atari's; if not, it is the IDE's. */
    boolean handle(KeyEvent event) {
        boolean taken;
        if (event.getEventType().equals(KeyEvent.KEY_PRESSED)) {
            taken = pressed(event);
            if (!taken && event.isControlDown()) {
                stopPlaying();
            }
        } else if (event.getEventType().equals(KeyEvent.KEY_TYPED)) {
            taken = typed(event.getCharacter());
        } else {
            taken = released(event.getCode());
        }
        send();
        return taken;
    }

    /** For when a Ctrl has proved to be no shortcut: it was let go, held for long, or joined by the stick. */
    void fireIfWaiting() {
        if (controlWaits) {
            onStick.add(KeyCode.CONTROL);
            controlWaits = false;
            playing = true;
            send();
        }
    }

    private void stopPlaying() {
        onStick.remove(KeyCode.CONTROL);
        controlWaits = false;
        playing = false;
    }

    /** For when releases will not be seen, as after the focus has left. */
    void releaseAll() {
        down.clear();
        onStick.clear();
        stopPlaying();
        held = null;
        awaitingCharacter = null;
        send();
    }

    private boolean pressed(KeyEvent event) {
        KeyCode code = event.getCode();
        awaitingCharacter = null;
        // Windows reports AltGr as Ctrl with Alt.
        boolean altGraph = down.contains(KeyCode.ALT_GRAPH) || (event.isAltDown() && event.isControlDown());
        if (event.isMetaDown()) {
            // macOS sends no release for a key that comes up while Command is down.
            releaseAll();
            return false;
        }
        if (down.contains(code)) {
            return true;
        }
        if (event.isAltDown() && !altGraph && code != KeyCode.ALT_GRAPH) {
            return false;
        }
        if (mode.port().isPresent() && STICK.containsKey(code) && !(code == KeyCode.SPACE && event.isShiftDown())) {
            pressedOnStick(code);
        } else if (!code.isModifierKey() && !isButton(event)) {
            if (code.isFunctionKey() || (!altGraph && isShortcut(event))) {
                return false;
            }
            return pressedOnKeyboard(event, altGraph);
        }
        down.add(code);
        return true;
    }

    private void pressedOnStick(KeyCode code) {
        if (code == KeyCode.CONTROL && !playing) {
            controlWaits = true;
        } else {
            fireIfWaiting();
            playing = true;
            onStick.add(code);
        }
    }

    /** With Ctrl, the console keys are the Atari's only while Ctrl is the fire button. */
    private boolean isButton(KeyEvent event) {
        return BUTTONS.containsKey(event.getCode())
                && (!event.isControlDown() || mode.port().isPresent());
    }

    private boolean isShortcut(KeyEvent event) {
        return event.isControlDown()
                && (mode.port().isPresent() || event.isShiftDown() || event.getCode() == KeyCode.TAB);
    }

    private boolean pressedOnKeyboard(KeyEvent event, boolean altGraph) {
        KeyCode code = event.getCode();
        Optional<Keystroke> stroke = altGraph ? Optional.empty() : strokeOf(event);
        if (code == KeyCode.CAPS) {
            // On macOS it is down for as long as its light is on.
            stroke.ifPresent(this::tap);
            return true;
        }
        if (code != KeyCode.UNDEFINED) {
            down.add(code);
        }
        stroke.ifPresentOrElse(found -> held = new Held(code, found), () -> awaitingCharacter = code);
        return !altGraph;
    }

    private Optional<Keystroke> strokeOf(KeyEvent event) {
        KeyCode code = event.getCode();
        if (code == KeyCode.SPACE) {
            return Optional.of(Keystroke.of(Key.SPACE));
        }
        boolean byCode = code.isLetterKey() || event.isControlDown();
        return Optional.ofNullable(editingKey(code, event.isShiftDown()))
                .or(() -> byCode ? Keystroke.named(code.getChar()) : Optional.empty())
                .map(stroke -> stroke.with(event.isShiftDown() && !code.isArrowKey(), event.isControlDown()));
    }

    private static @Nullable Keystroke editingKey(KeyCode code, boolean shift) {
        return switch (code) {
            case UP -> Keystroke.UP;
            case DOWN -> Keystroke.DOWN;
            case LEFT -> Keystroke.LEFT;
            case RIGHT -> Keystroke.RIGHT;
            case HOME -> Keystroke.CLEAR;
            case INSERT -> shift ? Keystroke.of(Key.GREATER) : Keystroke.INSERT;
            case DELETE -> shift ? Keystroke.of(Key.BACKSPACE) : Keystroke.DELETE;
            case ENTER -> Keystroke.of(Key.RETURN);
            case BACK_SPACE -> Keystroke.of(Key.BACKSPACE);
            case TAB -> Keystroke.of(Key.TAB);
            case ESCAPE -> Keystroke.of(Key.ESCAPE);
            case CAPS -> Keystroke.of(Key.CAPS);
            case END -> Keystroke.of(Key.INVERSE);
            case PAGE_DOWN -> Keystroke.of(Key.HELP);
            default -> null;
        };
    }

    private boolean typed(String character) {
        KeyCode code = awaitingCharacter;
        awaitingCharacter = null;
        if (code != null && character.length() == 1) {
            Keystroke.typing(character.charAt(0)).ifPresent(stroke -> {
                if (code == KeyCode.UNDEFINED) {
                    tap(stroke);
                } else {
                    held = new Held(code, stroke);
                }
            });
        }
        return true;
    }

    private boolean released(KeyCode code) {
        if (code == KeyCode.CONTROL) {
            fireIfWaiting();
        }
        onStick.remove(code);
        if (held != null && held.code() == code) {
            held = null;
        }
        return down.remove(code);
    }

    /** Presses a key whose release cannot be told; it comes up with the event's own {@link #send}. */
    private void tap(Keystroke stroke) {
        held = new Held(KeyCode.UNDEFINED, stroke);
        send();
        held = null;
    }

    private void send() {
        List<Key> wanted = wantedKeys();
        for (Key key : List.copyOf(sent)) {
            if (!wanted.contains(key)) {
                sent.remove(key);
                atari.accept(new Input.KeyChange(key, false));
            }
        }
        for (Key key : wanted) {
            if (sent.add(key)) {
                atari.accept(new Input.KeyChange(key, true));
            }
        }
        int switches = wantedSwitches();
        if (switches != sentSwitches) {
            sentSwitches = switches;
            mode.port().ifPresent(port -> atari.accept(new Input.Joystick(port, switches)));
        }
    }

    /** Modifiers come before the key that they modify. */
    private List<Key> wantedKeys() {
        List<Key> keys = new ArrayList<>();
        if (held == null ? down.contains(KeyCode.SHIFT) : held.stroke().shift()) {
            keys.add(Key.SHIFT);
        }
        if (held != null) {
            if (held.stroke().control()) {
                keys.add(Key.CONTROL);
            }
            keys.add(held.stroke().key());
        }
        down.forEach(code -> Optional.ofNullable(BUTTONS.get(code)).ifPresent(keys::add));
        return keys;
    }

    /** A stick cannot be pushed both ways, so of two opposite keys the later one counts. */
    private int wantedSwitches() {
        int switches = 0;
        for (KeyCode code : onStick) {
            int pushed = STICK.getOrDefault(code, 0);
            int axis = (pushed & UPRIGHT) != 0 ? UPRIGHT : (pushed & LEVEL) != 0 ? LEVEL : 0;
            switches = (switches & ~axis) | pushed;
        }
        return switches;
    }
}
