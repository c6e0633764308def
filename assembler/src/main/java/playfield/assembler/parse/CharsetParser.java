package playfield.assembler.parse;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import playfield.assembler.finding.Code;
import playfield.assembler.lex.TokenKind;
import playfield.assembler.source.Span;
import playfield.assembler.syntax.Definition;
import playfield.assembler.syntax.Expr;
import playfield.assembler.syntax.ModuleSyntax;

/** Reads a {@code .charset} block. */
final class CharsetParser {
    private final ModuleDraft module;
    private final Cursor cursor;
    private final List<ModuleSyntax.Run> runs = new ArrayList<>();
    private Expr.@Nullable Name base;
    private @Nullable Expr mask;
    private int slot;
    private int usesBefore;

    CharsetParser(ModuleDraft module) {
        this.module = module;
        this.cursor = module.cursor;
    }

    void open() {
        runs.clear();
        base = null;
        mask = null;
        usesBefore = module.names.uses.size();
        slot = module.charsets.size();
        module.charsets.add(current());
        Span name = cursor.plainName(Code.MISSING_NAME, "`.charset` needs a name, without dots");
        module.names.define(Definition.Kind.CHARSET, name, module.block.scope, slot);
        if (cursor.accept(TokenKind.COLON)) {
            base = module.use(cursor.expect(TokenKind.NAME, Code.MISSING_NAME, "the Charset to start from is missing"));
            mask = cursor.accept(TokenKind.CARET) ? module.expressions.expression() : null;
        }
    }

    void run() {
        String form = "a Charset holds lines such as `\"ABC\" = $21`, and closes with `.endch`";
        if (cursor.atPrefixedString()) {
            throw cursor.fail(
                    Code.PREFIXED_RUN, "these characters are being given codes, so they take no Charset prefix");
        }
        if (!cursor.at(TokenKind.STRING)) {
            throw cursor.fail(Code.BAD_CHARSET_LINE, form);
        }
        Expr.Quoted characters = module.expressions.quoted();
        if (characters.contents().isEmpty()) {
            throw cursor.fail(Code.EMPTY_RUN, characters.span(module.file), "this string has no character to map");
        }
        cursor.expect(TokenKind.ASSIGN, Code.BAD_CHARSET_LINE, form);
        runs.add(new ModuleSyntax.Run(characters, module.lastExpression()));
    }

    void close() {
        module.charsets.set(slot, current());
    }

    private ModuleSyntax.CharacterSet current() {
        return new ModuleSyntax.CharacterSet(base, mask, List.copyOf(runs), module.usesSince(usesBefore));
    }
}
