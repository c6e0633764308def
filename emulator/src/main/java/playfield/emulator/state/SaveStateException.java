package playfield.emulator.state;

/** A save state cannot be loaded; the message tells the user why. */
public final class SaveStateException extends RuntimeException {
    public SaveStateException(String message) {
        super(message);
    }

    public SaveStateException(String message, Throwable cause) {
        super(message, cause);
    }
}
