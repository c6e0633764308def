package playfield.assembler.parse;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import playfield.assembler.cpu.Cpu;
import playfield.assembler.cpu.Mnemonic;
import playfield.assembler.finding.Code;
import playfield.assembler.finding.Findings;
import playfield.assembler.finding.Spelling;
import playfield.assembler.lex.Lexer;
import playfield.assembler.lex.Token;
import playfield.assembler.lex.TokenKind;
import playfield.assembler.result.SectionInfo;
import playfield.assembler.source.SourceFile;
import playfield.assembler.source.Span;
import playfield.assembler.syntax.Definition;
import playfield.assembler.syntax.Expr;
import playfield.assembler.syntax.Habits;
import playfield.assembler.syntax.ModuleSyntax;
import playfield.assembler.syntax.Statement;

/** Reads a Module line by line: what stands in column one, and which parser the statement belongs to. */
public final class ModuleParser {
    static final int MAX_NESTING = 128;
    private static final int MAX_CODE_LINES = 500_000;
    private static final int MAX_TOKENS = 5_000_000;
    public static final List<String> DIRECTIVES = List.of(
            ".section",
            ".ends",
            ".endsection",
            ".proc",
            ".endp",
            ".endproc",
            ".macro",
            ".endm",
            ".endmacro",
            ".namespace",
            ".endns",
            ".endnamespace",
            ".charset",
            ".endch",
            ".endcharset",
            ".if",
            ".elsif",
            ".else",
            ".endif",
            ".endi",
            ".match",
            ".case",
            ".endmatch",
            ".byte",
            ".word",
            ".hex",
            ".binary",
            ".base64",
            ".res",
            ".dispatch",
            ".ztemp",
            ".temp",
            ".declare",
            ".own",
            ".root",
            ".release",
            ".alt",
            ".assert",
            ".cycles",
            ".export",
            ".off",
            ".source",
            ".transition",
            ".with",
            ".slot",
            ".implements",
            ".driver",
            ".transform");

    private final ModuleDraft module;
    private final Cursor cursor;
    private final Annotations annotations;
    private final Declarations declarations;
    private final CharsetParser charsets;
    private final BlockParser blocks;
    private final OperationParser operations;
    private final DataParser data;
    private final PromiseParser promises;
    private final LinkParser links;

    private ModuleParser(SourceFile file, Cpu cpu) {
        module = new ModuleDraft(file, cpu);
        cursor = module.cursor;
        annotations = new Annotations(module);
        declarations = new Declarations(module);
        charsets = new CharsetParser(module);
        blocks = new BlockParser(module, charsets);
        operations = new OperationParser(module, annotations);
        data = new DataParser(module, annotations);
        promises = new PromiseParser(module);
        links = new LinkParser(module);
    }

    /** The syntax of a file. It holds for every processor that has the same {@link Cpu#mnemonics()}. */
    public static ModuleSyntax parse(SourceFile file, Cpu cpu) {
        var parser = new ModuleParser(file, cpu);
        if (Lexer.isText(file, parser.module.findings)) {
            parser.lines();
        }
        return parser.module.finish();
    }

    private void lines() {
        int codeLines = 0;
        int tokens = 0;
        for (int line = 1; line <= module.file.lineCount(); line++) {
            cursor.load(line, line);
            if (cursor.atEnd()) {
                continue;
            }
            if (cursor.isPastLimit()) {
                blocks.closeAll(false);
                return;
            }
            tokens += cursor.tokenCount();
            if (++codeLines > MAX_CODE_LINES || tokens > MAX_TOKENS) {
                giveUp(
                        cursor.span(cursor.peek()),
                        "a Module holds at most " + MAX_CODE_LINES + " lines of code, and " + MAX_TOKENS
                                + " words, numbers and signs");
                return;
            }
            try {
                line(line);
            } catch (Abandoned reported) {
                annotations.forget();
            }
            if (Math.max(module.block.depth, module.block.scope.depth) > MAX_NESTING) {
                giveUp(module.block.span, "blocks nest at most " + MAX_NESTING + " deep");
                return;
            }
        }
        annotations.finish();
        declarations.requireNoneWaiting();
        blocks.closeAll(true);
    }

    private void giveUp(Span span, String limit) {
        cursor.report(Code.BEYOND_LIMIT, span, limit);
        blocks.closeAll(false);
    }

    private void line(int line) {
        if (module.block.kind == Block.Kind.CHARSET && !cursor.at(TokenKind.DOT_NAME)) {
            charsets.run();
            return;
        }
        if (module.block.kind == Block.Kind.CHARSET && !word(cursor.peek()).startsWith(".endch")) {
            blocks.abandonBlock(cursor.peek().start());
        }
        Token first = cursor.peek();
        boolean inColumnOne = first.start() == module.file.lineStart(line);
        Token label = inColumnOne && (cursor.at(TokenKind.NAME) || cursor.at(TokenKind.LOCAL)) ? cursor.next() : null;
        if (label == null && cursor.at(TokenKind.NAME) && cursor.peek(1).kind() == TokenKind.ASSIGN) {
            Span indent = module.file.span(module.file.lineStart(line), first.start());
            cursor.report(Code.MISSING_VALUE, cursor.span(cursor.peek(1)), "a Constant's name starts in column one")
                    .fix("Remove the indent", indent, "");
            label = cursor.next();
        }
        if (label == null
                && cursor.peek(1).kind() == TokenKind.COLON
                && module.cpu.mnemonic(word(cursor.peek())) == null
                && (cursor.at(TokenKind.NAME) || cursor.at(TokenKind.LOCAL))) {
            label = cursor.next();
        }
        if (label != null && cursor.at(TokenKind.COLON)) {
            Span whole =
                    module.file.span(module.file.lineStart(line), cursor.peek().end());
            cursor.report(
                            Code.COLON_AFTER_LABEL,
                            cursor.span(cursor.next()),
                            "a label is a name in column one, with no colon")
                    .fix(
                            "Remove the colon",
                            whole,
                            cursor.text(label) + (cursor.peek().start() == whole.end() && !cursor.atEnd() ? " " : ""));
        }
        String directive = cursor.at(TokenKind.DOT_NAME) ? word(cursor.peek()) : "";
        if (cursor.atEnd() || Annotations.isOne(directive)) {
            annotations.cover(line);
        } else {
            annotations.silence(line);
        }
        labelled(label, directive);
    }

    private void labelled(@Nullable Token label, String directive) {
        if (directive.equals(".ztemp") || directive.equals(".temp")) {
            annotations.requireNoneWaiting();
            declarations.temporary(label, directive.equals(".ztemp"));
            return;
        }
        if (!directive.equals(".declare") && !directive.equals(".off") && !directive.equals(".source")) {
            declarations.requireNoneWaiting();
        }
        if (label != null && label.kind() == TokenKind.NAME && (cursor.at(TokenKind.ASSIGN) || atEqu())) {
            annotations.requireNoneWaiting();
            constant(label);
            return;
        }
        if (!directive.equals(".case") && !directive.equals(".endmatch")) {
            blocks.requireCase();
        }
        if (label != null) {
            label(label);
        }
        if (cursor.at(TokenKind.NAME)) {
            operations.operation();
        } else if (!directive.isEmpty()) {
            directive(directive, cursor.restFrom(cursor.peek()), cursor.span(cursor.next()));
            cursor.expectEnd();
        } else if (!cursor.atEnd()) {
            String advice = cursor.at(TokenKind.LOCAL)
                    ? "; a label starts in column one"
                    : Habits.advice(cursor.text(cursor.peek()));
            throw cursor.fail(Code.NO_STATEMENT, "no statement starts like this" + advice);
        }
    }

    private boolean atEqu() {
        return (cursor.at(TokenKind.NAME) || cursor.at(TokenKind.DOT_NAME))
                && cursor.peek(1).kind() != TokenKind.END
                && (word(cursor.peek()).equals(".equ")
                        || (module.block.body == null && word(cursor.peek()).equals("equ")));
    }

    private void constant(Token label) {
        Span name = plain(label);
        Token sign = cursor.next();
        if (sign.kind() != TokenKind.ASSIGN) {
            Code code = sign.kind() == TokenKind.NAME ? Code.OUTSIDE_SECTION : Code.UNKNOWN_DIRECTIVE;
            cursor.report(code, cursor.span(sign), "a Constant is written `" + name.text() + " = value`")
                    .replace(cursor.span(sign), "=");
        }
        module.isBarred(name, "a Constant");
        if (module.block.inMacro()
                || (module.block.branch != null
                        && module.names.byName.containsKey(module.block.scope.prefix + name.text()))) {
            return;
        }
        int used = module.names.uses.size();
        module.names.define(Definition.Kind.CONSTANT, name, module.block.scope, module.constants.size());
        Expr value = module.lastExpression();
        module.constants.add(new ModuleSyntax.Constant(value, used, module.names.uses.size() - used));
    }

    private void label(Token token) {
        Span name = cursor.span(token);
        Mnemonic mnemonic = module.cpu.mnemonic(cursor.text(token));
        if (!cursor.atEnd()
                && !cursor.at(TokenKind.NAME)
                && !cursor.at(TokenKind.DOT_NAME)
                && token.kind() == TokenKind.NAME) {
            cursor.report(
                            Code.LABEL_THEN_NO_STATEMENT,
                            name,
                            "a name in column one is a Label, and no statement follows this one; indent an instruction"
                                    + Habits.advice(name.text()))
                    .fix("Indent the line", name, "        " + name.text());
            throw cursor.abandon();
        }
        if (mnemonic != null && mnemonic.reserved()) {
            cursor.report(
                            Code.LABEL_LIKE_MNEMONIC,
                            name,
                            "`" + name.text() + "` in column one is a Label; indent the instruction")
                    .fix("Indent the line", name, "        " + name.text());
        }
        if (module.block.body == null
                && cursor.at(TokenKind.DOT_NAME)
                && word(cursor.peek()).equals(".proc")) {
            throw cursor.fail(
                    Code.OUTSIDE_SECTION, name, "a Proc's name follows the directive: `.proc " + name.text() + "`");
        }
        Body body = module.body(name);
        Definition definition = token.kind() == TokenKind.LOCAL
                ? localLabel(cursor.text(token), name, body)
                : plainLabel(plain(token), body);
        if (definition != null) {
            body.statements.add(new Statement.Label(definition));
        }
    }

    private @Nullable Definition localLabel(String text, Span name, Body body) {
        Block block = module.block;
        if (text.startsWith("@+") || text.startsWith("@-")) {
            cursor.report(
                            Code.DIRECTED_DEFINITION,
                            name,
                            "`+` and `-` belong where a label is used, not where it is defined")
                    .replace(name, "@" + text.substring(2));
            return null;
        }
        if (block.locals == null) {
            module.names.reportLocalOutside(name);
            return null;
        }
        Definition definition = body.isMacro()
                ? module.names.add(Definition.Kind.BODY_LABEL, name, block.scope, body.slots++)
                : module.names.add(Definition.Kind.LOCAL_LABEL, name, block.scope, body.section);
        block.locals.define(text, definition, block.branch);
        if (body.name.isEmpty()) {
            body.name = definition.name();
        }
        return definition;
    }

    private Definition plainLabel(Span name, Body body) {
        if (module.block.branch != null) {
            cursor.report(
                    Code.LABEL_IN_BRANCH,
                    name,
                    "no Symbol is conditional; in a Proc or a macro, write `@" + name.text() + "`");
        }
        if (body.isMacro()) {
            return module.names.defineHidden(Definition.Kind.BODY_LABEL, name, module.block.scope, body.slots++);
        }
        Definition.Kind kind =
                body.kind == SectionInfo.Kind.TEMPORARY ? Definition.Kind.TEMPORARY : Definition.Kind.LABEL;
        Definition definition = module.names.define(kind, name, module.block.scope, body.section);
        if (body.name.isEmpty()) {
            body.name = definition.name();
        }
        return definition;
    }

    private Span plain(Token label) {
        Span name = cursor.span(label);
        if (cursor.text(label).contains(".")) {
            throw cursor.fail(
                    Code.LABEL_THEN_NO_STATEMENT,
                    name,
                    "a name is defined without dots; indent a macro use, or open a `.namespace`");
        }
        return name;
    }

    private void directive(String directive, Span line, Span word) {
        if (!Annotations.isOne(directive) && !directive.equals(".byte") && !directive.equals(".word")) {
            annotations.requireNoneWaiting();
        }
        switch (directive) {
            case ".byte", ".word" -> data.items(line, directive.equals(".word"));
            case ".hex", ".binary", ".base64" -> data.payload(line, directive);
            case ".res" -> data.reserve(line);
            case ".dispatch" -> data.dispatch(line);
            case ".section" -> blocks.section(line);
            case ".proc" -> blocks.proc(line);
            case ".macro" -> blocks.macro(line);
            case ".namespace" -> blocks.namespace(line);
            case ".charset" -> blocks.charset(line);
            case ".if" -> blocks.openIf(line);
            case ".elsif", ".else" -> blocks.nextBranch(line, directive.equals(".else"));
            case ".match" -> blocks.match(line);
            case ".case" -> blocks.nextCase(line);
            case ".ends", ".endsection" -> blocks.close(Block.Kind.SECTION, line);
            case ".endp", ".endproc" -> blocks.closeProc(line);
            case ".endm", ".endmacro" -> blocks.close(Block.Kind.MACRO, line);
            case ".endns", ".endnamespace" -> blocks.close(Block.Kind.NAMESPACE, line);
            case ".endch", ".endcharset" -> blocks.close(Block.Kind.CHARSET, line);
            case ".endif", ".endi" -> blocks.close(Block.Kind.IF, line);
            case ".endmatch" -> blocks.close(Block.Kind.MATCH, line);
            case ".end" -> blocks.bareEnd(word);
            case ".declare" -> declarations.declare(line);
            case ".own" -> annotations.own(line);
            case ".root" -> annotations.root(line);
            case ".alt" -> annotations.alternatives(line);
            case ".off" -> annotations.off(line);
            case ".source" -> annotations.source(line);
            case ".release" -> annotations.release();
            case ".assert" -> promises.assertion(line);
            case ".cycles" -> promises.cycleBound(line);
            case ".export" -> export(line);
            case ".with" -> annotations.with(line);
            case ".transition" -> links.transition(line);
            case ".slot" -> links.slot(line);
            case ".implements" -> links.implementation(line);
            case ".driver" -> links.role(line);
            case ".transform" -> links.decoder(line);
            default -> throw unknownDirective(word);
        }
    }

    private void export(Span line) {
        if (module.isBarred(line, "`.export`")) {
            throw cursor.abandon();
        }
        do {
            Token name = cursor.expect(TokenKind.NAME, Code.MISSING_NAME, "`.export` lists names, with commas between");
            if (cursor.text(name).contains(".")) {
                cursor.report(
                        Code.DOTTED_EXPORT,
                        cursor.span(name),
                        "export a name without dots, inside the Proc or Namespace that defines it");
            } else {
                module.names.export(cursor.span(name), module.use(name));
            }
        } while (cursor.accept(TokenKind.COMMA));
    }

    private Abandoned unknownDirective(Span word) {
        String advice = Habits.advice(word.text());
        String message = "`" + word.text() + "` is not a directive" + advice;
        Findings.Draft draft = Spelling.report(
                module.findings, Code.UNKNOWN_DIRECTIVE, word, message, advice.isEmpty() ? DIRECTIVES : List.of());
        String ours = Habits.replacement(word.text());
        if (ours != null) {
            draft.replace(word, ours);
        }
        return cursor.abandon();
    }

    private String word(Token token) {
        return cursor.text(token).toLowerCase(Locale.ROOT);
    }
}
