package playfield.assembler.lex;

import java.util.Arrays;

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

    private static final TokenKind[][] BY_FIRST_CHARACTER = new TokenKind[128][0];

    static {
        for (TokenKind kind : values()) {
            if (!kind.symbol.isEmpty()) {
                char first = kind.symbol.charAt(0);
                TokenKind[] kinds = Arrays.copyOf(BY_FIRST_CHARACTER[first], BY_FIRST_CHARACTER[first].length + 1);
                kinds[kinds.length - 1] = kind;
                BY_FIRST_CHARACTER[first] = kinds;
            }
        }
    }

    private final String symbol;

    TokenKind(String symbol) {
        this.symbol = symbol;
    }

    /** The symbols that start with a character, each ahead of its prefixes. */
    static TokenKind[] symbolsFrom(char first) {
        return BY_FIRST_CHARACTER[first < BY_FIRST_CHARACTER.length ? first : 0];
    }

    /** How it is spelled, or nothing if it has many spellings. */
    public String symbol() {
        return symbol;
    }
}
