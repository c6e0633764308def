package playfield.assembler.lex;

/**
 * A token and its offsets in the text.
 *
 * @param value a number's value; for a string or a character, the offset of its opening quote
 */
public record Token(TokenKind kind, int start, int end, long value) {}
