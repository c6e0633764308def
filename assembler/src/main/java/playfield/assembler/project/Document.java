package playfield.assembler.project;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import playfield.assembler.finding.Code;
import playfield.assembler.finding.Findings;
import playfield.assembler.finding.Spelling;
import playfield.assembler.lex.Lexer;
import playfield.assembler.lex.Token;
import playfield.assembler.lex.TokenKind;
import playfield.assembler.parse.Abandoned;
import playfield.assembler.parse.Cursor;
import playfield.assembler.parse.ExpressionParser;
import playfield.assembler.source.SourceFile;
import playfield.assembler.source.Span;
import playfield.assembler.syntax.Expr;

/** One Project file's tokens, with the small forms that every block uses. Line ends mean nothing but a place to recover. */
final class Document implements ExpressionParser.NameSource {
    final Cursor cursor;

    Document(SourceFile file, Findings findings) {
        cursor = new Cursor(file, findings);
        cursor.load(1, Lexer.isText(file, findings) ? file.lineCount() : 0);
    }

    @Override
    public Expr.Name use(int start, int end) {
        throw cursor.fail(
                Code.NAME_IN_PROJECT_VALUE,
                cursor.file().span(start, end),
                "a value in a Project is made of numbers, and uses no names");
    }

    @Override
    public Expr.Name tentative(int start, int end) {
        return use(start, end);
    }

    void openBlock(Span word) {
        cursor.expect(
                TokenKind.OPEN_BRACE,
                Code.MISSING_BRACE,
                "`" + word.text() + "` is followed by a block in `{` and `}`");
    }

    /** Whether the block has another entry; if not, takes its closing brace. */
    boolean inBlock(Span word) {
        if (cursor.atEnd()) {
            cursor.report(Code.OPEN_BLOCK, word, "this block has no `}`");
            return false;
        }
        return !cursor.accept(TokenKind.CLOSE_BRACE);
    }

    /** Reads a block's entries, going on after a faulty one. */
    void entries(Span word, Runnable entry) {
        openBlock(word);
        while (inBlock(word)) {
            Token first = cursor.peek();
            try {
                entry.run();
            } catch (Abandoned reported) {
                recover(first);
            }
        }
    }

    /** Passes what is left of a faulty entry that began at a token: its line, and any block that opens there. */
    void recover(Token first) {
        int lineEnd = cursor.file().lineEnd(cursor.file().lineOf(first.start()));
        int depth = 0;
        while (!cursor.atEnd()) {
            boolean isPast = cursor.peek().start() > lineEnd || cursor.at(TokenKind.CLOSE_BRACE);
            if (depth <= 0 && isPast && cursor.peek().start() != first.start()) {
                return;
            }
            TokenKind kind = cursor.next().kind();
            depth += kind == TokenKind.OPEN_BRACE ? 1 : kind == TokenKind.CLOSE_BRACE ? -1 : 0;
        }
    }

    String string(Code code, String message) {
        if (cursor.atPrefixedString()) {
            throw cursor.fail(
                    Code.PREFIXED_PROJECT_STRING, "a string in a Project takes no Charset prefix; is a space missing?");
        }
        return cursor.contents(cursor.expect(TokenKind.STRING, code, message));
    }

    /** The name after {@code as}, if that word comes next. */
    @Nullable
    Span alias() {
        return cursor.acceptWord("as")
                ? cursor.plainName(Code.MISSING_ALIAS, "`as` is followed by the Module's name")
                : null;
    }

    Span since(Token first) {
        return cursor.file().span(first.start(), cursor.position());
    }

    List<Span> names() {
        List<Span> names = new ArrayList<>();
        do {
            names.add(cursor.span(cursor.expect(TokenKind.NAME, Code.MISSING_LIST_NAME, "a name is missing here")));
        } while (cursor.accept(TokenKind.COMMA));
        return names;
    }

    /** The names between braces, with commas between. */
    List<Span> nameBlock(Span word, Code malformed) {
        List<Span> names = new ArrayList<>();
        entries(word, () -> names.add(listed(malformed)));
        return names;
    }

    Span listed(Code malformed) {
        Span name = cursor.span(cursor.expect(TokenKind.NAME, malformed, "this block lists names"));
        comma();
        return name;
    }

    /** Takes the comma after a name of a block, which needs one before another name. */
    void comma() {
        Span after = cursor.file().span(cursor.position(), cursor.position());
        if (!cursor.accept(TokenKind.COMMA) && cursor.at(TokenKind.NAME) && !atBase()) {
            cursor.report(Code.MISSING_COMMA, after, "a comma is missing between these names")
                    .fix("Add the comma", after, ",");
        }
    }

    /** Whether {@code base WINDOW =} comes next. */
    boolean atBase() {
        return cursor.peek(2).kind() == TokenKind.ASSIGN
                && cursor.text(cursor.peek()).equals("base");
    }

    long value() {
        if (cursor.atEnd() || cursor.at(TokenKind.CLOSE_BRACE) || cursor.at(TokenKind.RANGE)) {
            throw cursor.fail(Code.MISSING_PROJECT_VALUE, "a number is missing here");
        }
        Expr expression = new ExpressionParser(cursor, this).expression();
        try {
            return value(expression);
        } catch (ArithmeticException e) {
            throw cursor.fail(
                    Code.PROJECT_VALUE_NOT_NUMBER, expression.span(cursor.file()), "this divides by zero or overflows");
        }
    }

    private long value(Expr expression) {
        if (expression instanceof Expr.Numeral number) {
            return number.value();
        } else if (expression instanceof Expr.Group group) {
            return value(group.inner());
        } else if (expression instanceof Expr.Prefix prefix) {
            return prefix.operator().apply(value(prefix.operand()), 0);
        } else if (expression instanceof Expr.Infix infix) {
            return infix.operator().apply(value(infix.left()), value(infix.right()));
        } else if (expression instanceof Expr.Conditional choice) {
            return value(value(choice.condition()) != 0 ? choice.taken() : choice.otherwise());
        }
        throw cursor.fail(Code.PROJECT_VALUE_NOT_NUMBER, expression.span(cursor.file()), "a number is needed here");
    }

    /** Checks that a setting is given once, and gives back the site to remember. */
    Span once(@Nullable Span earlier, Span site, Code code, String what) {
        if (earlier != null) {
            cursor.report(code, site, what + " is given twice").note("the first is here", earlier);
            throw cursor.abandon();
        }
        return site;
    }

    Abandoned unknownWord(Code code, Span word, String where, List<String> words) {
        Spelling.report(cursor.findings(), code, word, "`" + word.text() + "` is not " + where, words);
        return cursor.abandon();
    }
}
