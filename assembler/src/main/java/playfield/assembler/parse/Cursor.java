package playfield.assembler.parse;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import playfield.assembler.finding.Code;
import playfield.assembler.finding.Findings;
import playfield.assembler.lex.Lexer;
import playfield.assembler.lex.Token;
import playfield.assembler.lex.TokenKind;
import playfield.assembler.source.SourceFile;
import playfield.assembler.source.Span;
import playfield.assembler.syntax.Habits;

/** A position in the tokens of a line or of a whole file, and the way to report what is wrong there. */
public final class Cursor {
    private final SourceFile file;
    private final Findings findings;
    private final Lexer lexer;
    private final Spellings spellings;
    private final List<Token> tokens = new ArrayList<>();
    private int at;
    private boolean pastLimit;

    /** The token at {@link #at}, which the parsers ask for many times over. */
    private Token current = new Token(TokenKind.END, 0, 0, 0);

    private @Nullable Token subject;

    public Cursor(SourceFile file, Findings findings) {
        this.file = file;
        this.findings = findings;
        this.spellings = new Spellings(file.text());
        this.lexer = new Lexer(file, findings);
    }

    /** Moves to the start of some lines, both ends included. */
    public void load(int firstLine, int lastLine) {
        tokens.clear();
        for (int line = firstLine; line <= lastLine; line++) {
            lexer.scan(line, tokens);
        }
        pastLimit = tokens.size() > Lexer.MAX_TOKENS;
        if (pastLimit) {
            // Only the token that tells of the limit is kept: half a text would give findings that mislead.
            tokens.subList(0, Lexer.MAX_TOKENS).clear();
        }
        int end = tokens.isEmpty() ? 0 : tokens.get(tokens.size() - 1).end();
        tokens.add(new Token(TokenKind.END, end, end, 0));
        at = 0;
        current = tokens.get(0);
        subject = null;
    }

    /** Whether what was loaded has too many tokens, which has been reported. */
    boolean isPastLimit() {
        return pastLimit;
    }

    int tokenCount() {
        return tokens.size() - 1;
    }

    public SourceFile file() {
        return file;
    }

    public Findings findings() {
        return findings;
    }

    public Token peek() {
        return current;
    }

    public Token peek(int ahead) {
        return tokens.get(Math.min(at + ahead, tokens.size() - 1));
    }

    public Token next() {
        Token token = current;
        if (token.kind() != TokenKind.END) {
            current = tokens.get(++at);
        }
        return token;
    }

    public boolean at(TokenKind kind) {
        return current.kind() == kind;
    }

    public boolean atEnd() {
        return at(TokenKind.END);
    }

    public boolean accept(TokenKind kind) {
        boolean found = at(kind);
        if (found) {
            next();
        }
        return found;
    }

    public boolean acceptWord(String word) {
        return at(TokenKind.NAME) && text(peek()).equals(word) && accept(TokenKind.NAME);
    }

    /** Takes a token of a kind, or abandons the construct. */
    public Token expect(TokenKind kind, Code code, String message) {
        if (!at(kind)) {
            throw fail(code, message);
        }
        return next();
    }

    /** Takes a name that has no dot in it. */
    public Span plainName(Code code, String message) {
        if (!at(TokenKind.NAME) || text(peek()).contains(".")) {
            throw fail(code, message);
        }
        return span(next());
    }

    /** Whether the next token is a string with a Charset's name before it. */
    public boolean atPrefixedString() {
        return at(TokenKind.STRING) && peek().value() > peek().start();
    }

    public void expectEnd() {
        if (!atEnd()) {
            throw fail(Code.TRAILING_TEXT, "the statement is complete before this; a comment starts with `;`");
        }
    }

    public String text(Token token) {
        return text(token.start(), token.end());
    }

    String text(int start, int end) {
        return spellings.of(start, end);
    }

    public String contents(Token literal) {
        return Lexer.contents(file.text(), literal);
    }

    public Span span(Token token) {
        return file.span(token.start(), token.end());
    }

    /** The end of the last token taken. */
    public int position() {
        return at == 0 ? peek().start() : tokens.get(at - 1).end();
    }

    /** From a token to the end of the last one loaded. */
    Span restFrom(Token first) {
        return file.span(first.start(), tokens.get(tokens.size() - 1).end());
    }

    /** Names the word that the line is about, so that a fault on the line can tell of another assembler's habit. */
    void setSubject(Token word) {
        subject = word;
    }

    public Findings.Draft report(Code code, Span span, String message) {
        return findings.report(code, span, message);
    }

    /** Reports the next token, unless the lexer has. */
    public Abandoned fail(Code code, String message) {
        String advice = subject == null ? "" : Habits.advice(text(subject));
        if (!at(TokenKind.BAD)) {
            report(code, span(peek()), message + advice);
        } else if (subject != null && !advice.isEmpty()) {
            report(Code.UNKNOWN_MNEMONIC, span(subject), "`" + text(subject) + "` is no instruction" + advice);
        }
        return abandon();
    }

    public Abandoned fail(Code code, Span span, String message) {
        report(code, span, message);
        return abandon();
    }

    /** Refuses a form of NGA that this assembler lacks. */
    public Abandoned unsupported(Span span, String what) {
        return fail(Code.UNSUPPORTED, span, what + " is not supported");
    }

    public Abandoned abandon() {
        return new Abandoned();
    }
}
