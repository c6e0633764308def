package playfield.emulator.input;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import playfield.emulator.input.InputRecording.Entry;
import playfield.emulator.input.InputRecording.Unit;

/** Turns a recording's text into entries. */
final class RecordingReader {
    /** How long a tapped key is down, and then up. The OS takes a quicker repeat of one key for a bounce. */
    private static final int TAP_FRAMES = 4;

    private static final long MAX_TIME = 100_000_000_000_000L;
    private static final int MAX_ENTRIES = 1_000_000;
    private static final int MAX_QUOTED = 40;

    private final List<Entry> entries = new ArrayList<>();
    private int lineNumber = 1;
    private String line = "";
    private int column;
    private Unit unit = Unit.FRAME;
    private long time;

    InputRecording read(String text) throws RecordingException {
        if (text.length() > InputRecording.MAX_FILE_SIZE) {
            throw error("the recording is larger than 16 MB");
        }
        boolean signed = false;
        var lines = text.substring(text.startsWith("\uFEFF") ? 1 : 0).lines().iterator();
        for (; lines.hasNext(); lineNumber++) {
            line = lines.next();
            column = 0;
            if (atEnd()) {
                continue;
            }
            if (signed) {
                readEntry();
            } else {
                readSignature();
                signed = true;
            }
            if (!atEnd()) {
                throw unexpected(word(), "the end of the line");
            }
        }
        if (!signed) {
            throw new RecordingException(1, "the recording is empty; it must start with 'playfield-input 1'");
        }
        return new InputRecording(entries);
    }

    private void readSignature() throws RecordingException {
        if (!word().equals(InputRecording.SIGNATURE)) {
            throw error("a recording must start with 'playfield-input 1'");
        }
        long version = number("the format's version", 1, Integer.MAX_VALUE);
        if (version > InputRecording.VERSION) {
            throw error("version " + version + " of the format needs a newer Playfield");
        }
    }

    private void readEntry() throws RecordingException {
        String first = word();
        unit = switch (first) {
            case "frame" -> Unit.FRAME;
            case "cycle" -> Unit.CYCLE;
            default -> throw unexpected(first, "'frame' or 'cycle'");
        };
        time = number("a " + first + " number", 0, MAX_TIME);
        String action = word();
        switch (action) {
            case "press" -> addAll(keystroke().inputs(true));
            case "release" -> addAll(keystroke().inputs(false));
            case "tap" -> tap(keystroke());
            case "type" -> type();
            case "joystick" -> joystick();
            case "paddle" -> paddle();
            default -> throw unexpected(action, "press, release, tap, type, joystick or paddle");
        }
    }

    private Keystroke keystroke() throws RecordingException {
        String name = word();
        return Keystroke.named(name).orElseThrow(() -> unexpected(name, "a key, such as a, return or start"));
    }

    private void tap(Keystroke keystroke) throws RecordingException {
        if (unit != Unit.FRAME) {
            throw error("'tap' and 'type' are timed by frame; with 'cycle', use 'press' and 'release'");
        }
        addAll(keystroke.inputs(true));
        time += TAP_FRAMES;
        addAll(keystroke.inputs(false));
        time += TAP_FRAMES;
    }

    private void type() throws RecordingException {
        if (atEnd() || line.charAt(column) != '"') {
            throw unexpected(word(), "text in double quotes");
        }
        column++;
        for (int next = quotedCharacter(); next != '"'; next = quotedCharacter()) {
            // Letters go without Shift: the Atari starts with capitals locked, and games compare plain key codes.
            int character = next == '\\' ? escaped(quotedCharacter()) : Character.toLowerCase(next);
            tap(Keystroke.typing(character)
                    .orElseThrow(() -> error("the Atari has no key for '" + Character.toString(character) + "'")));
        }
    }

    private int quotedCharacter() throws RecordingException {
        if (column == line.length()) {
            throw error("the text has no closing quote");
        }
        int character = line.codePointAt(column);
        column += Character.charCount(character);
        return character;
    }

    private int escaped(int character) throws RecordingException {
        return switch (character) {
            case 'n', 'N' -> '\n';
            case 't', 'T' -> '\t';
            case '"', '\\' -> character;
            default -> throw unexpected(Character.toString(character), "n, t, \" or \\ after a backslash");
        };
    }

    private void joystick() throws RecordingException {
        int port = (int) number("a joystick", 1, Input.Joystick.PORTS) - 1;
        int switches = 0;
        do {
            String name = word();
            int bit = InputRecording.SWITCHES.indexOf(name);
            if (bit >= 0) {
                switches |= 1 << bit;
            } else if (!name.equals("none")) {
                throw unexpected(name, "up, down, left, right, fire or none");
            }
        } while (!atEnd());
        addAll(List.of(new Input.Joystick(port, switches)));
    }

    private void paddle() throws RecordingException {
        int paddle = (int) number("a paddle", 1, Input.Paddle.COUNT) - 1;
        int position = (int) number("a position", 0, Input.Paddle.MAX_POSITION);
        String button = word();
        if (!button.isEmpty() && !button.equals("fire")) {
            throw unexpected(button, "'fire' or the end of the line");
        }
        addAll(List.of(new Input.Paddle(paddle, position, !button.isEmpty())));
    }

    private void addAll(List<Input> inputs) throws RecordingException {
        for (Input input : inputs) {
            entries.add(new Entry(unit, time, input));
        }
        if (entries.size() > MAX_ENTRIES) {
            throw error("the recording has more than a million changes of input");
        }
    }

    private long number(String what, long least, long most) throws RecordingException {
        String digits = word();
        long value;
        try {
            value = Long.parseLong(digits);
        } catch (NumberFormatException e) {
            throw unexpected(digits, what);
        }
        if (value < least || value > most) {
            throw unexpected(digits, what + " from " + least + " to " + most);
        }
        return value;
    }

    /** The next word in lower case; empty at the line's end or its comment. */
    private String word() {
        if (atEnd()) {
            return "";
        }
        int start = column;
        while (column < line.length() && !atSpace() && line.charAt(column) != '#') {
            column++;
        }
        return line.substring(start, column).toLowerCase(Locale.ROOT);
    }

    private boolean atEnd() {
        while (column < line.length() && atSpace()) {
            column++;
        }
        return column == line.length() || line.charAt(column) == '#';
    }

    /** Text copied from a web page has no-break spaces. */
    private boolean atSpace() {
        return Character.isWhitespace(line.charAt(column)) || Character.isSpaceChar(line.charAt(column));
    }

    private RecordingException unexpected(String found, String expected) {
        String shown = found.length() > MAX_QUOTED ? found.substring(0, MAX_QUOTED) + "..." : found;
        return error("expected " + expected + (found.isEmpty() ? "" : ", found '" + shown + "'"));
    }

    private RecordingException error(String problem) {
        return new RecordingException(lineNumber, problem);
    }
}
