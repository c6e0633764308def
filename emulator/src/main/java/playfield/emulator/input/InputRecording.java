package playfield.emulator.input;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;

/** Inputs with their times, which count from when the program first gets control. See docs/input-recordings.md. */
public record InputRecording(List<Entry> entries) {
    /** The largest file that {@link #parse} takes. */
    public static final int MAX_FILE_SIZE = 16 * 1024 * 1024;

    static final String SIGNATURE = "playfield-input";
    static final int VERSION = 1;
    /** A joystick's switches, in the order of their bits. */
    static final List<String> SWITCHES = List.of("up", "down", "left", "right", "fire");

    public enum Unit {
        FRAME,
        CYCLE
    }

    public record Entry(Unit unit, long time, Input input) {}

    public InputRecording {
        entries = List.copyOf(entries);
    }

    public static InputRecording parse(String text) throws RecordingException {
        return new RecordingReader().read(text);
    }

    /** The entries timed by cycle, earliest first. Those of one cycle keep their order. */
    public List<Entry> byCycle(int cyclesPerFrame) {
        return entries.stream()
                .map(entry -> entry.unit() == Unit.CYCLE
                        ? entry
                        : new Entry(Unit.CYCLE, entry.time() * cyclesPerFrame, entry.input()))
                .sorted(Comparator.comparingLong(Entry::time))
                .toList();
    }

    /** The recording as a file's text. */
    public String text() {
        var text = new StringBuilder(SIGNATURE + " " + VERSION + "\n");
        for (Entry entry : entries) {
            text.append(entry.unit().name().toLowerCase(Locale.ROOT))
                    .append(' ')
                    .append(entry.time());
            text.append(' ').append(describe(entry.input())).append('\n');
        }
        return text.toString();
    }

    private static String describe(Input input) {
        if (input instanceof Input.KeyChange change) {
            return (change.down() ? "press " : "release ") + change.key().label();
        }
        if (input instanceof Input.Paddle paddle) {
            return "paddle " + (paddle.number() + 1) + " " + paddle.position() + (paddle.fire() ? " fire" : "");
        }
        var joystick = (Input.Joystick) input;
        var held = new StringJoiner(" ").setEmptyValue("none");
        for (int bit = 0; bit < SWITCHES.size(); bit++) {
            if ((joystick.switches() & 1 << bit) != 0) {
                held.add(SWITCHES.get(bit));
            }
        }
        return "joystick " + (joystick.port() + 1) + " " + held;
    }
}
