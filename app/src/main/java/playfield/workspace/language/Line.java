package playfield.workspace.language;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import playfield.assembler.finding.Findings;
import playfield.assembler.lex.Lexer;
import playfield.assembler.lex.Token;
import playfield.assembler.lex.TokenKind;
import playfield.assembler.source.SourceFile;
import playfield.assembler.source.SourceId;

/**
 * The tokens of one line.
 *
 * @param commentStart the offset at which its comment starts, or else at which it ends
 */
record Line(SourceFile file, int number, List<Token> tokens, int commentStart) {
    static Line of(SourceFile file, int number) {
        List<Token> tokens = new ArrayList<>();
        int commentStart = new Lexer(file, new Findings()).scan(number, tokens);
        return new Line(file, number, tokens, commentStart);
    }

    static Line at(SourceFile file, int offset) {
        return of(file, file.lineOf(offset));
    }

    /** Text that belongs to no file. */
    static Line loose(String text) {
        return of(new SourceFile(new SourceId.InLibrary(""), "", text), 1);
    }

    /** Every token of a file. */
    static Stream<Token> tokensOf(SourceFile file) {
        return IntStream.rangeClosed(1, file.lineCount()).boxed().flatMap(line -> of(file, line).tokens.stream());
    }

    String text(Token token) {
        return file.text().substring(token.start(), token.end());
    }

    /** A token in small letters, as the language's own words are compared. */
    String word(Token token) {
        return text(token).toLowerCase(Locale.ROOT);
    }

    Optional<Token> tokenAt(int offset) {
        return tokens.stream()
                .filter(token -> token.start() <= offset && offset < token.end())
                .findFirst();
    }

    /** The tokens after the label, if there is one. */
    List<Token> statement() {
        boolean labelled = !tokens.isEmpty()
                && tokens.get(0).start() == file.lineStart(number)
                && (tokens.get(0).kind() == TokenKind.NAME || tokens.get(0).kind() == TokenKind.LOCAL);
        return tokens.subList(labelled ? 1 : 0, tokens.size());
    }

    /** The statement's mnemonic, directive or macro in small letters; empty if there is no statement. */
    String head() {
        return statement().isEmpty() ? "" : word(statement().get(0));
    }

    /** The code of the line without its indent and comment, and with single spaces. */
    String code() {
        return file.text()
                .substring(file.lineStart(number), commentStart)
                .strip()
                .replaceAll("\\s+", " ");
    }
}
