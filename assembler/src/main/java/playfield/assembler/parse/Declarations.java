package playfield.assembler.parse;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import playfield.assembler.finding.Code;
import playfield.assembler.lex.Token;
import playfield.assembler.lex.TokenKind;
import playfield.assembler.result.SectionInfo;
import playfield.assembler.source.Span;
import playfield.assembler.syntax.Definition;
import playfield.assembler.syntax.ModuleSyntax;
import playfield.assembler.syntax.SectionSyntax;
import playfield.assembler.syntax.Statement;

/** Temporaries, and the {@code .declare} lines that make them a Proc's arguments and result. */
final class Declarations {
    private static final String FORMS =
            "a type is `u8`, `i8`, `u16`, `i16`, `bool` or `u8[N]`; a place has a letter for"
                    + " each byte, of `a`, `x`, `y` and `m`";

    private final ModuleDraft module;
    private final Cursor cursor;
    private final List<Waiting> waiting = new ArrayList<>();
    private @Nullable Body proc;
    private @Nullable Span result;
    private String argumentRegisters = "";

    /**
     * A {@code .declare} that waits for its Temporary.
     *
     * @param bytes how many the Temporary must have: 0 if there is to be none, and -1 for any number
     */
    private record Waiting(Span line, boolean isResult, long bytes, boolean byPlace) {}

    Declarations(ModuleDraft module) {
        this.module = module;
        this.cursor = module.cursor;
    }

    void declare(Span line) {
        Body inProc = module.block.proc;
        if (module.isBarred(line, "`.declare`")) {
            throw cursor.abandon();
        }
        if (inProc == null || module.block.kind != Block.Kind.PROC) {
            throw cursor.fail(
                    Code.DECLARE_OUTSIDE_PROC, line, "`.declare` describes a Proc, and stands directly in one");
        }
        if (inProc != proc) {
            proc = inProc;
            result = null;
            argumentRegisters = "";
        }
        boolean isResult = cursor.acceptWord("ret");
        if (!isResult && !cursor.acceptWord("arg")) {
            throw cursor.fail(Code.DECLARE_KIND, "write `.declare arg` or `.declare ret`");
        }
        if (inProc.attributes.type() != null) {
            cursor.report(
                    Code.TYPED_PROC_DECLARES,
                    line,
                    "a Proc with `as` has the arguments and result of the Proc that it names");
        }
        if (isResult && result != null) {
            cursor.report(Code.SECOND_RESULT, line, "a Proc has one result").note("the first is here", result);
        }
        result = isResult ? line : result;
        waiting.add(cursor.atEnd() ? new Waiting(line, isResult, -1, false) : shape(line, isResult));
    }

    private Waiting shape(Span line, boolean isResult) {
        Token token = cursor.expect(TokenKind.NAME, Code.DECLARE_TYPE, FORMS);
        String word = cursor.text(token);
        if (word.contains(".")) {
            if (!isResult) {
                throw cursor.fail(
                        Code.BORROWED_ARGUMENT,
                        cursor.span(token),
                        "only a result can be another Proc's; `as` shares arguments");
            }
            module.results.add(new ModuleSyntax.Result(null, module.use(token)));
            return new Waiting(line, true, 0, false);
        }
        return switch (word) {
            case "u8" -> new Waiting(line, isResult, cursor.accept(TokenKind.OPEN_BRACKET) ? length() : 1, false);
            case "i8", "bool" -> new Waiting(line, isResult, 1, false);
            case "u16", "i16" -> new Waiting(line, isResult, 2, false);
            default -> new Waiting(line, isResult, place(cursor.span(token), isResult), true);
        };
    }

    private long length() {
        if (cursor.peek().value() < 1) {
            throw cursor.fail(Code.DECLARE_TYPE, FORMS);
        }
        long length = cursor.expect(TokenKind.NUMBER, Code.DECLARE_TYPE, FORMS).value();
        cursor.expect(TokenKind.CLOSE_BRACKET, Code.DECLARE_TYPE, FORMS);
        return length;
    }

    /** Checks a place, and counts its bytes in memory. */
    private int place(Span place, boolean isResult) {
        String letters = place.text();
        String registers = letters.replace("m", "");
        if (!registers.replace("a", "").replace("x", "").replace("y", "").isEmpty()) {
            throw cursor.fail(Code.DECLARE_TYPE, place, FORMS);
        }
        for (int i = 0; i < registers.length(); i++) {
            char register = registers.charAt(i);
            if (registers.indexOf(register) < i) {
                throw cursor.fail(Code.REGISTER_TWICE_IN_PLACE, place, "`" + register + "` holds only one byte");
            }
            if (!isResult && argumentRegisters.indexOf(register) >= 0) {
                throw cursor.fail(
                        Code.REGISTER_IN_TWO_ARGUMENTS, place, "`" + register + "` already carries another argument");
            }
        }
        argumentRegisters += isResult ? "" : registers;
        return letters.length() - registers.length();
    }

    /** Reads {@code NAME .ztemp SIZE} from the directive on. */
    void temporary(@Nullable Token label, boolean zeroPage) {
        if (label == null
                || label.kind() != TokenKind.NAME
                || cursor.text(label).contains(".")) {
            waiting.clear();
            throw cursor.fail(
                    Code.TEMPORARY_WITHOUT_NAME, "a Temporary has a plain name in column one, as in `count .ztemp 1`");
        }
        Span line = cursor.restFrom(label);
        if (module.isBarred(line, "a Temporary") && module.block.inMacro()) {
            Body macro = module.block.body;
            if (macro != null && macro.isMacro()) {
                // Its uses are then no further faults.
                module.names.defineHidden(
                        Definition.Kind.BODY_LABEL, cursor.span(label), module.block.scope, macro.slots++);
            }
            return;
        }
        cursor.next();
        Body section = module.newSection(line);
        Definition definition =
                module.names.define(Definition.Kind.TEMPORARY, cursor.span(label), module.block.scope, section.section);
        section.kind = SectionInfo.Kind.TEMPORARY;
        section.name = definition.name();
        section.attributes = SectionSyntax.Attributes.plain(zeroPage, true);
        section.statements.add(new Statement.Label(definition));
        section.statements.add(new Statement.Reserve(line, module.lastExpression()));
        attach(section, definition);
    }

    private void attach(Body section, Definition temporary) {
        boolean isArgument = false;
        boolean isDeclared = false;
        for (Waiting declared : waiting) {
            if (declared.bytes == 0) {
                continue;
            }
            if (isArgument && !declared.isResult) {
                cursor.report(
                        Code.TWO_ARGUMENTS_IN_ONE,
                        declared.line,
                        "each argument needs a Temporary of its own below its `.declare`");
            }
            isArgument |= !declared.isResult;
            isDeclared = true;
            if (declared.bytes > 0) {
                section.declared.add(new SectionSyntax.DeclaredSize(declared.line, declared.bytes, declared.byPlace));
            }
            if (declared.isResult) {
                module.results.add(new ModuleSyntax.Result(temporary, null));
            }
        }
        if (isDeclared) {
            module.names.declare(requireNonNull(proc).name, temporary);
        } else if (!waiting.isEmpty()) {
            cursor.report(
                    Code.NEEDLESS_TEMPORARY,
                    waiting.get(0).line,
                    "this has no byte in memory, and a Temporary stands below it; move that above this line");
        }
        waiting.clear();
    }

    void requireNoneWaiting() {
        for (int i = 0; i < waiting.size(); i++) {
            if (waiting.get(i).bytes != 0) {
                cursor.report(
                        Code.DECLARE_WITHOUT_TEMPORARY,
                        waiting.get(i).line,
                        "this needs a `.ztemp` or a `.temp` on the next line");
            }
        }
        waiting.clear();
    }
}
