package playfield.workspace.expression;

/** An expression cannot be read. The message is for the user. */
public final class ExpressionException extends Exception {
    public ExpressionException(String message) {
        super(message);
    }
}
