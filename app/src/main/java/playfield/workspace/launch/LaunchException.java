package playfield.workspace.launch;

/** A program cannot be run as asked. The message is for the user, and names the cause. */
public final class LaunchException extends Exception {
    public LaunchException(String message) {
        super(message);
    }

    public LaunchException(String message, Throwable cause) {
        super(message, cause);
    }
}
