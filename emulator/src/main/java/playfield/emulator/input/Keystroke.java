package playfield.emulator.input;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** A key with the modifiers that are held for it. */
public record Keystroke(Key key, boolean shift, boolean control) {
    public static final Keystroke UP = new Keystroke(Key.MINUS, false, true);
    public static final Keystroke DOWN = new Keystroke(Key.EQUALS, false, true);
    public static final Keystroke LEFT = new Keystroke(Key.PLUS, false, true);
    public static final Keystroke RIGHT = new Keystroke(Key.ASTERISK, false, true);
    public static final Keystroke CLEAR = new Keystroke(Key.LESS, true, false);
    public static final Keystroke INSERT = new Keystroke(Key.GREATER, false, true);
    public static final Keystroke DELETE = new Keystroke(Key.BACKSPACE, false, true);

    public static Keystroke of(Key key) {
        return new Keystroke(key, false, false);
    }

    /** The keystroke that types a character, if the Atari has one. A capital letter takes Shift. */
    public static Optional<Keystroke> typing(int character) {
        for (Key key : Key.values()) {
            int position = key.characters().indexOf(character);
            if (position >= 0) {
                return Optional.of(new Keystroke(key, position == 1, false));
            }
        }
        return Optional.empty();
    }

    /** Reads a key's label, a character or an editing key such as {@code left}, after any {@code shift+} or {@code control+}. */
    public static Optional<Keystroke> named(String name) {
        String rest = name.toLowerCase(Locale.ROOT);
        boolean shift = false;
        boolean control = false;
        for (int i = 0; i < 2; i++) {
            int end = rest.indexOf('+') + 1;
            switch (rest.substring(0, end)) {
                case "shift+" -> shift = true;
                case "control+", "ctrl+" -> control = true;
                default -> end = 0;
            }
            rest = rest.substring(end);
        }
        Optional<Keystroke> plain = unmodified(rest);
        return plain.isEmpty() ? plain : Optional.of(plain.get().with(shift, control));
    }

    private static Optional<Keystroke> unmodified(String name) {
        return switch (name) {
            case "up" -> Optional.of(UP);
            case "down" -> Optional.of(DOWN);
            case "left" -> Optional.of(LEFT);
            case "right" -> Optional.of(RIGHT);
            case "clear" -> Optional.of(CLEAR);
            case "insert" -> Optional.of(INSERT);
            case "delete" -> Optional.of(DELETE);
            case "enter" -> Optional.of(of(Key.RETURN));
            case "esc" -> Optional.of(of(Key.ESCAPE));
            default ->
                name.length() == 1 ? typing(name.charAt(0)) : Key.labelled(name).map(Keystroke::of);
        };
    }

    /** This keystroke with more modifiers held. */
    public Keystroke with(boolean alsoShift, boolean alsoControl) {
        return new Keystroke(key, shift || alsoShift, control || alsoControl);
    }

    /** The inputs that press the keystroke, or release it. */
    public List<Input> inputs(boolean down) {
        List<Input> inputs = new ArrayList<>();
        if (shift) {
            inputs.add(new Input.KeyChange(Key.SHIFT, down));
        }
        if (control) {
            inputs.add(new Input.KeyChange(Key.CONTROL, down));
        }
        inputs.add(new Input.KeyChange(key, down));
        return inputs;
    }
}
