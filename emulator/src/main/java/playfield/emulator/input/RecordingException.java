package playfield.emulator.input;

/** A recording cannot be read. The message starts with the line's number. */
public final class RecordingException extends Exception {
    RecordingException(int line, String problem) {
        super("line " + line + ": " + problem);
    }
}
