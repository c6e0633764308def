package playfield.assembler.parse;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import playfield.assembler.cpu.Mnemonic;
import playfield.assembler.finding.Code;
import playfield.assembler.lex.Token;
import playfield.assembler.lex.TokenKind;
import playfield.assembler.result.SectionInfo;
import playfield.assembler.source.Span;
import playfield.assembler.syntax.Definition;
import playfield.assembler.syntax.Expr;
import playfield.assembler.syntax.Parameters;
import playfield.assembler.syntax.Statement;

/** Opens and closes blocks. One that is out of place still opens, so that its closing line is no second fault. */
final class BlockParser {
    private final ModuleDraft module;
    private final Cursor cursor;
    private final CharsetParser charsets;

    BlockParser(ModuleDraft module, CharsetParser charsets) {
        this.module = module;
        this.cursor = module.cursor;
        this.charsets = charsets;
    }

    void section(Span line) {
        if (!module.isBarred(line, "a Section") && module.block.kind == Block.Kind.SECTION) {
            cursor.report(Code.NESTED_SECTION, line, "a Section cannot hold another; close the one above with `.ends`");
            pop(line.start());
        }
        Body section = module.newSection(line);
        enter(Block.Kind.SECTION, section);
        if (!cursor.atEnd()) {
            AttributeParser.read(module, section);
        }
    }

    void proc(Span line) {
        if (!module.isBarred(line, "a Proc") && module.block.body != null) {
            boolean inProc = module.block.kind == Block.Kind.PROC;
            cursor.report(
                            inProc ? Code.NESTED_PROC : Code.PROC_IN_SECTION,
                            line,
                            "a Proc is a Section of its own; close the one above with `" + module.block.kind.closer
                                    + "`")
                    .fix(
                            "Close the block above",
                            module.file.span(line.start(), line.start()),
                            module.block.kind.closer + "\n");
            pop(line.start());
        } else if (module.block.proc != null && module.block.body == null) {
            cursor.report(Code.NESTED_PROC, line, "a Proc cannot stand in another");
        }
        Body proc = module.newSection(line);
        proc.kind = SectionInfo.Kind.PROC;
        Block block = enter(Block.Kind.PROC, proc);
        block.proc = proc;
        block.locals = new LocalLabels();
        Span name = cursor.plainName(Code.MISSING_NAME, "`.proc` needs a name, without dots");
        Definition definition = module.names.define(Definition.Kind.PROC, name, block.scope, proc.section);
        proc.name = definition.name();
        proc.statements.add(new Statement.Label(definition));
        try {
            if (cursor.accept(TokenKind.COMMA)) {
                AttributeParser.read(module, proc);
            }
        } finally {
            block.scope = block.scope.open(name.text());
        }
    }

    /** Opens a block with a body of its own, which sees nothing of a macro that it wrongly stands in. */
    private Block enter(Block.Kind kind, Body body) {
        Block block = module.open(kind, body.span);
        while (block.scope.hidden != null) {
            block.scope = requireNonNull(block.scope.parent);
            block.locals = null;
        }
        block.body = body;
        block.branch = null;
        return block;
    }

    void macro(Span line) {
        if (module.block.branch != null && !module.block.inMacro()) {
            module.isBarred(line, "a macro");
        } else if (module.block.body != null || module.block.proc != null) {
            cursor.report(Code.NESTED_MACRO, line, "a macro is defined outside every Section, Proc and other macro");
        }
        var macro = new Body(-1, line);
        Block block = enter(Block.Kind.MACRO, macro);
        Scope outer = block.scope;
        block.scope = outer.macro(cursor.text(cursor.peek()));
        block.locals = new LocalLabels();
        block.proc = null;
        Span name = cursor.plainName(Code.MISSING_NAME, "`.macro` needs a name, without dots");
        Mnemonic mnemonic = module.cpu.mnemonic(name.text());
        if (mnemonic != null && mnemonic.reserved()) {
            cursor.report(
                    Code.MACRO_LIKE_MNEMONIC, name, "`" + name.text() + "` is an instruction; choose another name");
        }
        module.names.define(Definition.Kind.MACRO, name, outer, module.macros.size());
        module.macros.add(macro);
        macro.parameters = parameters(macro);
    }

    private Parameters parameters(Body macro) {
        List<Definition> fixed = new ArrayList<>();
        Scope scope = module.block.scope;
        while (!cursor.atEnd() && (fixed.isEmpty() || cursor.accept(TokenKind.COMMA))) {
            Span name = cursor.plainName(Code.MISSING_NAME, "a parameter's name is missing here");
            if (cursor.at(TokenKind.ELLIPSIS)) {
                Token dots = cursor.next();
                if (dots.start() != name.end()) {
                    cursor.report(
                            Code.DETACHED_DOTS, cursor.span(dots), "`...` touches the name of a pack, as in `rest...`");
                }
                Definition pack = module.names.defineHidden(Definition.Kind.PACK, name, scope, macro.slots++);
                if (cursor.at(TokenKind.COMMA)) {
                    throw cursor.fail(Code.PACK_NOT_LAST, name, "a pack takes all that is left, so it comes last");
                }
                return new Parameters(List.copyOf(fixed), pack);
            }
            fixed.add(module.names.defineHidden(Definition.Kind.PARAMETER, name, scope, macro.slots++));
        }
        return new Parameters(List.copyOf(fixed), null);
    }

    void namespace(Span line) {
        Block outer = module.block;
        boolean isMisplaced = outer.inMacro() || outer.kind == Block.Kind.SECTION;
        if (isMisplaced) {
            cursor.report(Code.NESTED_NAMESPACE, line, "a Namespace opens at the top level or in a Proc");
        }
        isMisplaced = isMisplaced || module.isBarred(line, "a Namespace");
        Block block = module.open(Block.Kind.NAMESPACE, line);
        Token name = cursor.expect(TokenKind.NAME, Code.MISSING_NAME, "`.namespace` needs a name");
        if (isMisplaced) {
            return;
        }
        block.body = null;
        int end = name.start() - 1;
        for (String part : cursor.text(name).split("\\.", ModuleParser.MAX_NESTING + 1)) {
            end += 1 + part.length();
            module.names.openNamespace(block.scope.prefix + part, line.file().span(name.start(), end));
            block.scope = block.scope.open(part);
        }
    }

    void charset(Span line) {
        if (!module.isBarred(line, "a Charset") && module.block.kind != Block.Kind.TOP) {
            cursor.report(Code.NESTED_CHARSET, line, "a Charset is defined at the top level of a Module");
        }

        Block block = module.open(Block.Kind.CHARSET, line);
        while (block.scope.hidden != null) {
            block.scope = requireNonNull(block.scope.parent);
            block.locals = null;
        }
        charsets.open();
    }

    void openIf(Span line) {
        Body body = module.body(line);
        Block block = module.open(Block.Kind.IF, line);
        block.body = body;
        block.fork = new Fork(body.statements);
        block.fork.test(condition());
        block.branch = new LocalLabels.Branch(block.branch);
    }

    void nextBranch(Span line, boolean isElse) {
        Block block = reach(Block.Kind.IF, line, Code.STRAY_BRANCH);
        Fork fork = requireNonNull(block.fork);
        if (fork.hasElse()) {
            cursor.report(Code.BRANCH_AFTER_ELSE, line, "`.else` is the last branch of an `.if`");
        }
        fork.nextBranch(isElse);
        block.branch = new LocalLabels.Branch(requireNonNull(block.parent).branch);
        if (!isElse) {
            fork.test(condition());
        }
    }

    /** The rest of the line, all of which is taken even if it is faulty. */
    private Expr condition() {
        Expr condition = module.lastExpression();
        while (!cursor.atEnd()) {
            cursor.next();
        }
        return condition;
    }

    void match(Span line) {
        Block block = module.open(Block.Kind.MATCH, line);
        if (!block.inMacro()) {
            cursor.report(Code.MATCH_OUTSIDE_MACRO, line, "`.match` looks at a pack, so it stands in a macro");
            block.body = new Body(-1, line);
            block.scope = block.scope.matchCase();
            block.locals = new LocalLabels();
        }
        block.fork = new Fork(requireNonNull(block.body).statements);
        block.fork.test(condition());
    }

    void nextCase(Span line) {
        Block block = reach(Block.Kind.MATCH, line, Code.STRAY_CASE);
        Block outer = requireNonNull(block.parent);
        Fork fork = requireNonNull(block.fork);
        block.scope = outer.scope.matchCase();
        block.branch = new LocalLabels.Branch(outer.branch);
        Parameters pattern = parameters(requireNonNull(block.body));
        for (Statement.Case earlier : fork.cases()) {
            if (earlier.pattern().covers(pattern)) {
                cursor.report(Code.UNREACHABLE_CASE, line, "an earlier `.case` takes every pack that fits this one");
                break;
            }
        }
        fork.nextCase(pattern);
    }

    /** Refuses a line that stands between {@code .match} and its first case. */
    void requireCase() {
        Block block = module.block;
        if (block.kind == Block.Kind.MATCH && block.branch == requireNonNull(block.parent).branch) {
            block.branch = new LocalLabels.Branch(block.branch);
            cursor.report(
                    Code.BEFORE_FIRST_CASE,
                    cursor.restFrom(cursor.peek()),
                    "`.match` holds nothing before its first `.case`");
        }
    }

    void closeProc(Span line) {
        if (closesTheOther(Block.Kind.PROC, line)) {
            throw cursor.abandon();
        }
        Body proc = reach(Block.Kind.PROC, line, Code.STRAY_ENDP).body;
        pop(line.end());
        if (cursor.acceptWord("then") || cursor.acceptWord("THEN")) {
            requireNonNull(proc).then = module.use(
                    cursor.expect(TokenKind.NAME, Code.MISSING_NAME, "`then` names the Proc that comes next"));
        }
    }

    /** Takes the closing word of a Section for that of a Proc, or the other way round, and says whether it was that. */
    private boolean closesTheOther(Block.Kind kind, Span line) {
        Block.Kind other =
                kind == Block.Kind.PROC ? Block.Kind.SECTION : kind == Block.Kind.SECTION ? Block.Kind.PROC : null;
        if (module.block.kind != other || module.block.enclosing(kind) != null) {
            return false;
        }
        cursor.report(
                        kind.stray,
                        line,
                        "this block is a `" + module.block.kind.opener + "`, which closes with `"
                                + module.block.kind.closer + "`")
                .replace(line, module.block.kind.closer);
        pop(line.end());
        return true;
    }

    void close(Block.Kind kind, Span line) {
        if (closesTheOther(kind, line)) {
            return;
        }
        if (kind == Block.Kind.NAMESPACE && module.block.kind != kind && module.block.enclosing(kind) != null) {
            throw cursor.fail(
                    Code.EARLY_ENDNS, line, "close the `" + module.block.kind.opener + "` inside this Namespace first");
        }
        reach(kind, line, kind.stray);
        pop(line.end());
    }

    void bareEnd(Span word) {
        Block.Kind kind = module.block.kind;
        if (kind == Block.Kind.TOP) {
            throw cursor.fail(
                    Code.BARE_END, word, "a Module needs no `.end`, and a program starts at the Label `entry`");
        }
        cursor.report(Code.BARE_END, word, "say which block ends: this one closes with `" + kind.closer + "`")
                .replace(word, kind.closer);
        pop(word.end());
    }

    /** Makes the innermost block of a kind the current one, reporting those left open inside it. */
    private Block reach(Block.Kind kind, Span line, Code stray) {
        Block block = module.block.enclosing(kind);
        if (block == null) {
            throw cursor.fail(stray, line, "no `" + kind.opener + "` is open here");
        }
        while (module.block != block) {
            abandonBlock(line.start());
        }
        return block;
    }

    /** Reports the current block as left open, and ends it at an offset. */
    void abandonBlock(int end) {
        reportOpen();
        pop(end);
    }

    void closeAll(boolean report) {
        while (module.block.kind != Block.Kind.TOP) {
            if (report) {
                reportOpen();
            }
            pop(module.file.text().length());
        }
    }

    private void reportOpen() {
        Block.Kind kind = module.block.kind;
        cursor.report(kind.leftOpen, module.block.span, "this `" + kind.opener + "` has no `" + kind.closer + "`");
    }

    private void pop(int end) {
        Block block = module.block;
        switch (block.kind) {
            case SECTION, PROC -> {
                Body section = requireNonNull(block.body);
                section.end = end;
                if (section.name.isEmpty() && block.kind == Block.Kind.SECTION && !cursor.isPastLimit()) {
                    cursor.report(
                            Code.SECTION_WITHOUT_LABEL,
                            block.span,
                            "a Section is known by its Labels, and this one has none; put a name in column one");
                }
            }
            case IF -> requireNonNull(block.fork).endIf();
            case MATCH -> {
                Fork fork = requireNonNull(block.fork);
                if (fork.cases().isEmpty()) {
                    cursor.report(Code.MATCH_WITHOUT_CASES, block.span, "`.match` needs at least one `.case`");
                }
                fork.endMatch(block.span);
            }
            case CHARSET -> charsets.close();
            case TOP, MACRO, NAMESPACE -> {}
        }
        module.block = requireNonNull(block.parent);
    }
}
