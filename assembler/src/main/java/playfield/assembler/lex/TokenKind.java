package playfield.assembler.lex;

/** The sorts of token. */
public enum TokenKind {
    /** An identifier, or several joined by dots. */
    NAME(""),
    /** A dot and a name: a directive, an attribute, or a name at the Module's top level. */
    DOT_NAME(""),
    /** {@code @}, with a direction or a name or both. */
    LOCAL(""),
    NUMBER(""),
    /** A string, with its Charset prefix if it has one. */
    STRING(""),
    CHARACTER(""),
    /** Text that is no token, and has been reported. */
    BAD(""),
    END(""),
    // A symbol stands ahead of any that is its prefix.
    ELLIPSIS("..."),
    RANGE(".."),
    DOT("."),
    SHIFT_LEFT("<<"),
    SHIFT_RIGHT(">>"),
    LESS_EQUAL("<="),
    GREATER_EQUAL(">="),
    EQUAL("=="),
    NOT_EQUAL("!="),
    AND_AND("&&"),
    OR_OR("||"),
    COMMA(","),
    HASH("#"),
    OPEN("("),
    CLOSE(")"),
    PLUS("+"),
    MINUS("-"),
    STAR("*"),
    SLASH("/"),
    LESS("<"),
    GREATER(">"),
    ASSIGN("="),
    AND("&"),
    OR("|"),
    CARET("^"),
    TILDE("~"),
    BANG("!"),
    QUESTION("?"),
    COLON(":"),
    OPEN_BRACE("{"),
    CLOSE_BRACE("}"),
    OPEN_BRACKET("["),
    CLOSE_BRACKET("]");

    private final String symbol;

    TokenKind(String symbol) {
        this.symbol = symbol;
    }

    /** How it is spelled, or nothing if it has many spellings. */
    public String symbol() {
        return symbol;
    }
}
