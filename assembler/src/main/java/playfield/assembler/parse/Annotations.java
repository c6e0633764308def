package playfield.assembler.parse;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import playfield.assembler.cpu.Mnemonic;
import playfield.assembler.cpu.OperandShape;
import playfield.assembler.finding.Code;
import playfield.assembler.lex.Token;
import playfield.assembler.lex.TokenKind;
import playfield.assembler.source.Span;
import playfield.assembler.syntax.Expr;
import playfield.assembler.syntax.ModuleSyntax;
import playfield.assembler.syntax.Statement;

/** The directives that say something about the statement below them. */
final class Annotations {
    private final ModuleDraft module;
    private final Cursor cursor;
    private final List<Span> codes = new ArrayList<>();
    private Statement.@Nullable Mark mark;
    private @Nullable Span altLine;
    private final List<Span> altNames = new ArrayList<>();

    private final List<Statement.With> withs = new ArrayList<>();

    Annotations(ModuleDraft module) {
        this.module = module;
        this.cursor = module.cursor;
    }

    static boolean isOne(String directive) {
        return switch (directive) {
            case ".own", ".root", ".alt", ".with", ".off", ".source" -> true;
            default -> false;
        };
    }

    void own(Span line) {
        List<Expr.Name> followers = new ArrayList<>();
        while (!cursor.atEnd() && (followers.isEmpty() || cursor.accept(TokenKind.COMMA))) {
            if (!cursor.at(TokenKind.NAME) && !cursor.at(TokenKind.DOT_NAME)) {
                throw cursor.fail(Code.MISSING_NAME, "`.own` names the Procs or Labels whose code follows the address");
            }
            followers.add(module.use(cursor.next()));
        }
        setMark(new Statement.Mark(false, line, List.copyOf(followers), ""));
    }

    void root(Span line) {
        String holder = "";
        if (cursor.at(TokenKind.NAME)) {
            module.holders.add(cursor.span(cursor.peek()));
            holder = cursor.text(cursor.next());
        }
        if (!cursor.atEnd()) {
            throw cursor.fail(Code.ROOT_OPERANDS, "`.root` takes one Holder, such as `vbi`, or none");
        }
        setMark(new Statement.Mark(true, line, List.of(), holder));
    }

    private void setMark(Statement.Mark next) {
        if (mark != null) {
            cursor.report(
                            Code.OWN_AND_ROOT,
                            next.span(),
                            "a statement takes one `.own` or one `.root`: the program follows an address, or the hardware does")
                    .note("the other is here", mark.span());
        }
        mark = next;
    }

    void release() {
        Span holder = cursor.plainName(Code.MISSING_NAME, "`.release` names a Holder, such as `vbi`");
        module.holders.add(holder);
        if (module.block.body != null) {
            module.block.body.statements.add(new Statement.Release(holder.text()));
        }
    }

    void with(Span line) {
        module.usesDriver = true;
        String form = "write `.with PANE`, `.with FAMILY, x`, `.with WINDOW, x` or `.with WINDOW = STATE`";
        if (cursor.atEnd()) {
            throw cursor.fail(Code.BAD_WITH, line, form);
        }
        Expr subject = module.expressions.expression();
        boolean byX = cursor.accept(TokenKind.COMMA);
        if (byX && !cursor.acceptWord("x") && !cursor.acceptWord("X")) {
            throw cursor.fail(Code.BAD_WITH, form);
        }
        Span state = !byX && cursor.accept(TokenKind.ASSIGN) ? cursor.plainName(Code.BAD_WITH, form) : null;
        withs.add(new Statement.With(line, subject, byX, state));
    }

    /** Adds the waiting {@code .with} lines to a body, and says how many they are. */
    int openWiths(Body body) {
        int count = withs.size();
        if (count > 0) {
            body.statements.addAll(withs);
            withs.clear();
        }
        return count;
    }

    void alternatives(Span line) {
        altLine = line;
        do {
            altNames.add(cursor.plainName(Code.MISSING_NAME, "`.alt` lists mnemonics, with commas between"));
        } while (cursor.accept(TokenKind.COMMA));
    }

    void off(Span line) {
        if (module.isBarred(line, "`.off`")) {
            throw cursor.abandon();
        }
        do {
            Span code = cursor.plainName(Code.MISSING_NAME, "`.off` lists the codes of warnings, such as `NGA4612`");
            if (Code.isKnown(code.text())) {
                codes.add(code);
            } else {
                cursor.report(Code.OFF_UNKNOWN_CODE, code, "no finding has the code `" + code.text() + "`");
            }
        } while (cursor.accept(TokenKind.COMMA));
    }

    void source(Span line) {
        String form = "write `.source \"PATH\", LINE`";
        if (cursor.atPrefixedString()) {
            throw cursor.fail(Code.BAD_SOURCE, form);
        }
        String path = cursor.contents(cursor.expect(TokenKind.STRING, Code.BAD_SOURCE, form));
        cursor.expect(TokenKind.COMMA, Code.BAD_SOURCE, form);
        Token number = cursor.expect(TokenKind.NUMBER, Code.BAD_SOURCE, form);
        if (number.value() < 1) {
            throw cursor.fail(Code.SOURCE_LINE_ZERO, cursor.span(number), "lines count from 1");
        }
        module.origins.add(new ModuleSyntax.Origin(line.end(), path, number.value()));
    }

    /** Lets the waiting {@code .off} lines cover a line, and go on waiting for the statement itself. */
    void cover(int line) {
        for (int i = 0; i < codes.size(); i++) {
            module.silences.add(new ModuleSyntax.Silence(codes.get(i), line));
        }
    }

    /** Gives the waiting {@code .off} lines their statement. */
    void silence(int line) {
        cover(line);
        codes.clear();
    }

    Statement.@Nullable Mark takeMark() {
        Statement.Mark taken = mark;
        mark = null;
        return taken;
    }

    /** The mnemonics that an instruction may become, itself first; null if no {@code .alt} is over it. */
    @Nullable
    List<Mnemonic> takeAlternatives(@Nullable Mnemonic own, OperandShape shape) {
        if (altLine == null || own == null) {
            requireNoOperationLines();
            return null;
        }
        List<Mnemonic> alternatives = new ArrayList<>(List.of(own));
        if (shape != OperandShape.NONE && shape != OperandShape.IMMEDIATE) {
            cursor.report(
                    Code.ALT_ON_MEMORY,
                    altLine,
                    "`.alt` goes over an instruction with no operand, or an immediate one");
            altNames.clear();
        }
        for (Span name : altNames) {
            Mnemonic mnemonic = module.cpu.mnemonic(name.text().toLowerCase(Locale.ROOT));
            if (mnemonic == null) {
                cursor.report(Code.ALT_WITHOUT_FORM, name, "`" + name.text() + "` is no instruction");
            } else {
                alternatives.add(mnemonic);
            }
        }
        altLine = null;
        altNames.clear();
        return List.copyOf(alternatives);
    }

    /** Refuses the lines that only an instruction or a macro use may follow. */
    void requireNoOperationLines() {
        if (!withs.isEmpty()) {
            cursor.report(
                    Code.WITH_WITHOUT_STATEMENT,
                    withs.get(0).span(),
                    "`.with` needs an instruction or a macro use on the next line");
            withs.clear();
        }
        if (altLine != null) {
            cursor.report(Code.ALT_WITHOUT_INSTRUCTION, altLine, "`.alt` needs an instruction on the next line");
            altLine = null;
            altNames.clear();
        }
    }

    void requireNoneWaiting() {
        requireNoOperationLines();
        if (mark != null) {
            cursor.report(
                    Code.MARK_WITHOUT_STATEMENT,
                    mark.span(),
                    "this goes on the line above the instruction, `.byte` or `.word` that takes the address");
            mark = null;
        }
    }

    /** Drops what waited for a statement that turned out to be broken. */
    void forget() {
        withs.clear();
        mark = null;
        altLine = null;
        altNames.clear();
    }

    void finish() {
        requireNoneWaiting();
        silence(0);
    }
}
