package playfield.cli;

/** The command line is wrong. The message is for the user. */
final class Misuse extends RuntimeException {
    Misuse(String message) {
        super(message);
    }
}
