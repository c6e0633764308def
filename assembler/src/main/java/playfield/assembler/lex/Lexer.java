package playfield.assembler.lex;

import java.util.List;
import playfield.assembler.finding.Code;
import playfield.assembler.finding.Findings;
import playfield.assembler.source.Notation;
import playfield.assembler.source.SourceFile;
import playfield.assembler.source.Span;

/** Scans one line at a time. No token spans lines, so a line needs nothing from the lines above it. */
public final class Lexer {
    public static final int MAX_TOKENS = 1_000_000;

    private static final String ESCAPES = "\\\"'nt0";
    private static final String ESCAPED = "\\\"'\n\t\0";
    private static final String NOT_UTF8 = "this file is not UTF-8 text; save it as UTF-8";

    private static final char UNDECODABLE = '\uFFFD';

    private final SourceFile file;
    private final String text;
    private final Findings findings;

    /** A copy of the line, and a line feed that ends every word. Until the JIT has run, an array is far quicker than a string. */
    private char[] characters = new char[128];

    private int lineStart;
    private int at;
    private int end;

    public Lexer(SourceFile file, Findings findings) {
        this.file = file;
        this.text = file.text();
        this.findings = findings;
    }

    /** Adds a line's tokens to a list, and gives the offset at which its comment starts or else the line ends. */
    public int scan(int line, List<Token> into) {
        load(line);
        while (at < end) {
            char c = characters[at - lineStart];
            if (isBlank(c)) {
                skipBlanks();
            } else if (c == ';') {
                break;
            } else if (into.size() < MAX_TOKENS) {
                into.add(token(c));
            } else {
                // The first token past the limit stands for all the rest, of this line and of any that follow it.
                int start = at;
                at = end;
                if (into.size() == MAX_TOKENS) {
                    into.add(
                            bad(
                                    Code.BEYOND_LIMIT,
                                    start,
                                    start,
                                    "a line of a Module, or a whole Project file, holds at most a million words, numbers and signs"));
                }
            }
        }
        return at;
    }

    private void load(int line) {
        lineStart = file.lineStart(line);
        at = lineStart;
        end = file.lineEnd(line);
        int length = end - at;
        if (characters.length <= length) {
            characters = new char[Math.max(length + 1, 2 * characters.length)];
        }
        text.getChars(at, end, characters, 0);
        characters[length] = '\n';
    }

    /**
     * Whether a file can be read line by line. One with a NUL among its first characters is UTF-16 or no text at all, and gets a
     * single finding in place of one for every character.
     */
    public static boolean isText(SourceFile file, Findings findings) {
        int nul = file.text().indexOf(0);
        boolean isText = nul < 0 || nul > 3;
        if (!isText) {
            findings.report(Code.NOT_UTF8, file.span(0, 1), NOT_UTF8);
        }
        return isText;
    }

    /** The characters of a string or character token, with its escapes replaced. */
    public static String contents(String text, Token literal) {
        var contents = new StringBuilder();
        int at = (int) literal.value() + 1;
        while (at < literal.end() - 1) {
            char c = text.charAt(at++);
            contents.append(c == '\\' ? ESCAPED.charAt(ESCAPES.indexOf(text.charAt(at++))) : c);
        }
        return contents.toString();
    }

    private Token token(char first) {
        int start = at;
        if (isLetter(first)) {
            skipName();
            return isQuote(peek(0)) ? literal(start) : token(TokenKind.NAME, start);
        }
        if (first == '.' && isLetter(peek(1))) {
            at++;
            skipName();
            return token(TokenKind.DOT_NAME, start);
        }
        if (first == '$' || first == '%' || isDigit(first)) {
            return number(first);
        }
        if (first == '@') {
            return local();
        }
        return isQuote(first) ? literal(start) : symbol(first);
    }

    private Token symbol(char first) {
        int start = at;
        for (TokenKind kind : TokenKind.symbolsFrom(first)) {
            if (kind.symbol().length() == 1 || text.startsWith(kind.symbol(), at)) {
                at += kind.symbol().length();
                return token(kind, start);
            }
        }
        int codePoint = text.codePointAt(at);
        at += Character.charCount(codePoint);
        if (first == UNDECODABLE || first == 0) {
            return notUtf8(start, start);
        }
        String number = "U+" + Notation.hex(codePoint, 4).substring(1);
        if (Character.isISOControl(first)) {
            return bad(
                    Code.CONTROL_CHARACTER, start, "the control character " + number + " is in the source; delete it");
        }
        return bad(
                Code.STRAY_CHARACTER,
                start,
                "`" + Character.toString(codePoint) + "` (" + number
                        + ") is no part of the language; outside strings and comments, write plain ASCII");
    }

    private Token local() {
        int start = at++;
        if (peek(0) == '+' || peek(0) == '-') {
            at++;
        }
        boolean numbered = isDigit(peek(0));
        skipWord();
        if (numbered) {
            return bad(
                    Code.NUMBERED_LOCAL,
                    start,
                    "local labels have no numbers; write a name such as `@loop`, or `@` with `@+` and `@-`");
        }
        return token(TokenKind.LOCAL, start);
    }

    private Token number(char first) {
        int start = at;
        int base = first == '$' ? 16 : first == '%' ? 2 : 10;
        int digits = base == 10 ? at : ++at;
        skipWord();
        if (at == digits) {
            String hint = base == 2 ? "; there is no remainder operator, so use `&` with a mask" : "";
            return bad(Code.NUMBER_WITHOUT_DIGITS, start, "`" + first + "` needs digits right after it" + hint);
        }
        if (first == '0' && at > start + 2 && Character.toLowerCase(text.charAt(start + 1)) == 'x') {
            String ours = "$" + text.substring(start + 2, at);
            Span span = file.span(start, at);
            findings.report(Code.C_STYLE_NUMBER, span, "hexadecimal starts with `$`: write `" + ours + "`")
                    .replace(span, ours);
            return token(TokenKind.BAD, start);
        }
        return digits(start, digits, base);
    }

    private Token digits(int start, int first, int base) {
        long value = 0;
        for (int i = first; i < at; i++) {
            char c = text.charAt(i);
            int digit = Character.digit(c, base);
            if (c == '_') {
                if (i == first || i == at - 1 || text.charAt(i - 1) == '_') {
                    return bad(Code.MISPLACED_SEPARATOR, start, i, "`_` in a number needs a digit on each side");
                }
            } else if (digit < 0) {
                String name = base == 16 ? "hexadecimal" : base == 2 ? "binary" : "decimal";
                String hint = base == 10 ? "; hexadecimal is written `$1F` and binary `%1010`" : "";
                return bad(Code.WRONG_DIGIT, start, i, "`" + c + "` is not a " + name + " digit" + hint);
            } else if (value > (Long.MAX_VALUE - digit) / base) {
                return bad(Code.NUMBER_TOO_LARGE, start, "this number does not fit in 64 bits");
            } else {
                value = value * base + digit;
            }
        }
        if (base == 10 && text.charAt(first) == '0' && at > first + 1) {
            return bad(Code.LEADING_ZERO, start, "a decimal number does not start with 0; write `" + value + "`");
        }
        return new Token(TokenKind.NUMBER, start, at, value);
    }

    private Token literal(int start) {
        int opening = at;
        char quote = text.charAt(at++);
        int badEscape = -1;
        int undecodable = -1;
        while (at < end && text.charAt(at) != quote) {
            char c = text.charAt(at++);
            if (c == UNDECODABLE || c == 0) {
                undecodable = at - 1;
            } else if (c == '\\' && at < end && ESCAPES.indexOf(text.charAt(at++)) < 0) {
                badEscape = at - 1;
            }
        }
        if (at == end) {
            Code code =
                    quote == '\'' ? Code.OPEN_CHARACTER : end == text.length() ? Code.STRING_AT_END : Code.OPEN_STRING;
            return bad(code, start, "the closing " + quote + " is missing; a literal ends on the line where it starts");
        }
        at++;
        if (undecodable >= 0) {
            return notUtf8(start, undecodable);
        }
        if (badEscape >= 0) {
            return bad(
                    Code.BAD_ESCAPE,
                    start,
                    badEscape,
                    "the escapes are `\\\\`, `\\\"`, `\\'`, `\\n`, `\\t` and `\\0`; give any other byte as a number"
                            + " beside the string");
        }
        var token = new Token(quote == '"' ? TokenKind.STRING : TokenKind.CHARACTER, start, at, opening);
        return quote == '"' ? token : character(token);
    }

    private Token character(Token token) {
        String contents = contents(text, token);
        if (contents.isEmpty()) {
            return bad(Code.EMPTY_CHARACTER, token.start(), "there is no character between these quotes");
        }
        if (contents.codePointCount(0, contents.length()) > 1) {
            return bad(Code.LONG_CHARACTER, token.start(), "single quotes hold one character; a string takes \"...\"");
        }
        return token;
    }

    private Token notUtf8(int start, int where) {
        return bad(Code.NOT_UTF8, start, where, NOT_UTF8);
    }

    private Token bad(Code code, int start, String message) {
        findings.report(code, file.span(start, at), message);
        return token(TokenKind.BAD, start);
    }

    private Token bad(Code code, int start, int where, String message) {
        findings.report(code, file.span(where, where + 1), message);
        return token(TokenKind.BAD, start);
    }

    private Token token(TokenKind kind, int start) {
        return new Token(kind, start, at, 0);
    }

    private void skipBlanks() {
        int column = at - lineStart;
        while (isBlank(characters[column])) {
            column++;
        }
        at = lineStart + column;
    }

    private void skipName() {
        skipWord();
        while (peek(0) == '.' && isLetter(peek(1))) {
            at++;
            skipWord();
        }
    }

    private void skipWord() {
        int column = at - lineStart;
        while (isLetter(characters[column]) || isDigit(characters[column])) {
            column++;
        }
        at = lineStart + column;
    }

    /** Looks no further than the line feed, as callers look past only a character of the line. */
    private char peek(int ahead) {
        return characters[at + ahead - lineStart];
    }

    private static boolean isBlank(char c) {
        return c == ' ' || c == '\t';
    }

    private static boolean isLetter(char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_';
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    private static boolean isQuote(char c) {
        return c == '"' || c == '\'';
    }
}
