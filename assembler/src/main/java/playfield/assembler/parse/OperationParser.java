package playfield.assembler.parse;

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
import playfield.assembler.syntax.Habits;
import playfield.assembler.syntax.Statement;

/** Reads an instruction or a macro use, with the operand syntax of the 6502 family. */
final class OperationParser {
    private final ModuleDraft module;
    private final Cursor cursor;
    private final Annotations annotations;
    private OperandShape shape = OperandShape.NONE;

    OperationParser(ModuleDraft module, Annotations annotations) {
        this.module = module;
        this.cursor = module.cursor;
        this.annotations = annotations;
    }

    void operation() {
        Token word = cursor.next();
        Span line = cursor.restFrom(word);
        String name = cursor.text(word);
        Mnemonic exact = module.cpu.mnemonic(name);
        Mnemonic mnemonic = exact != null ? exact : module.cpu.mnemonic(name.toLowerCase(Locale.ROOT));
        if (mnemonic == null
                && module.block.body == null
                && !Habits.advice(name).isEmpty()) {
            module.reportOutside(line, Habits.advice(name));
            throw cursor.abandon();
        }
        Body body = module.body(line);
        Expr.Name macro = exact != null && exact.reserved() ? null : module.use(word);
        cursor.setSubject(word);
        refuseMadsForms(word, mnemonic);
        List<Expr> operands = operands(mnemonic);
        cursor.expectEnd();
        module.usesDriver |= mnemonic == null && name.startsWith("nga.");
        int withs = annotations.openWiths(body);
        List<Mnemonic> alternatives = annotations.takeAlternatives(mnemonic, shape);
        boolean isOne = operands.size() == 1;
        body.statements.add(new Statement.Operation(
                line,
                word.end(),
                mnemonic,
                macro,
                shape,
                isOne ? operands.get(0) : null,
                isOne ? List.of() : operands,
                annotations.takeMark(),
                alternatives));
        for (int i = 0; i < withs; i++) {
            body.statements.add(new Statement.EndWith());
        }
    }

    private void refuseMadsForms(Token word, @Nullable Mnemonic mnemonic) {
        Token next = cursor.peek();
        if (next.kind() == TokenKind.COLON && next.start() == word.end()) {
            throw cursor.fail(Code.MISSING_VALUE, "`:` joins no instructions; give each a line of its own");
        } else if (mnemonic != null
                && mnemonic.access().writes()
                && next.kind() == TokenKind.LOCAL
                && cursor.text(next).equals("@")
                && cursor.peek(1).kind() == TokenKind.END
                && module.cpu.select(mnemonic, OperandShape.NONE, false) != null) {
            cursor.report(
                            Code.BARE_AT,
                            cursor.span(next),
                            "the accumulator needs no operand: write `" + cursor.text(word) + "`")
                    .replace(cursor.restFrom(word), cursor.text(word));
            throw cursor.abandon();
        }
    }

    private List<Expr> operands(@Nullable Mnemonic mnemonic) {
        if (cursor.atEnd()) {
            shape = OperandShape.NONE;
            return List.of();
        }
        OperandShape implied = mnemonic == null ? null : module.cpu.impliedShape(mnemonic);
        if (implied != null && !cursor.at(TokenKind.HASH)) {
            shape = implied;
            return module.expressions.items();
        }
        if (cursor.accept(TokenKind.HASH)) {
            shape = OperandShape.IMMEDIATE;
            return module.expressions.items();
        }
        if (cursor.at(TokenKind.OPEN) && isIndirect()) {
            return List.of(indirect());
        }
        shape = OperandShape.DIRECT;
        Expr first = module.expressions.item();
        if (!cursor.accept(TokenKind.COMMA)) {
            return List.of(first);
        }
        char register = register(cursor.peek());
        if (mnemonic != null && register != 0 && cursor.peek(1).kind() == TokenKind.END) {
            shape = register == 'x' ? OperandShape.DIRECT_X : OperandShape.DIRECT_Y;
            Token index = cursor.next();
            warnOfGrouping(first, index);
            return List.of(first);
        }
        TokenKind step = cursor.peek(1).kind();
        if (register != 0
                && (step == TokenKind.PLUS || step == TokenKind.MINUS)
                && cursor.peek(2).kind() == TokenKind.END) {
            throw cursor.fail(
                    Code.MISSING_VALUE,
                    "an operand does not step its index; write `" + (step == TokenKind.PLUS ? "in" : "de") + register
                            + "` on the next line");
        }
        return module.expressions.itemsAfter(first);
    }

    private void warnOfGrouping(Expr operand, Token index) {
        if (operand instanceof Expr.Group group) {
            Span whole = module.file.span(group.start(), index.end());
            String inner = group.inner().span(module.file).text();
            cursor.report(
                            Code.GROUPING_PARENTHESES,
                            group.span(module.file),
                            "these parentheses only group, so this is plain indexing; the indirect form is `(" + inner
                                    + ",x)`")
                    .replace(whole, "(" + inner + ",x)")
                    .replace(whole, inner + ",x");
        }
    }

    /** The parenthesis rule: the matching {@code )} ends the operand, or only {@code ,y} follows it. */
    private boolean isIndirect() {
        int depth = 0;
        int ahead = 0;
        do {
            TokenKind kind = cursor.peek(ahead++).kind();
            if (kind == TokenKind.END) {
                return false;
            }
            depth += kind == TokenKind.OPEN ? 1 : kind == TokenKind.CLOSE ? -1 : 0;
        } while (depth > 0);
        TokenKind after = cursor.peek(ahead).kind();
        return after == TokenKind.END
                || (after == TokenKind.COMMA
                        && register(cursor.peek(ahead + 1)) == 'y'
                        && cursor.peek(ahead + 2).kind() == TokenKind.END);
    }

    private Expr indirect() {
        Token open = cursor.next();
        Expr pointer = module.expressions.expression();
        shape = OperandShape.INDIRECT;
        if (cursor.accept(TokenKind.COMMA)) {
            char register = register(cursor.peek());
            if (register == 'y') {
                Span whole = cursor.restFrom(open);
                String ours = "(" + pointer.span(module.file).text() + "),y";
                cursor.report(
                                Code.INDIRECT_BY_Y,
                                whole,
                                "only X indexes inside the parentheses; Y goes after them, as `" + ours + "`")
                        .replace(whole, ours);
                throw cursor.abandon();
            }
            if (register != 'x') {
                throw cursor.fail(Code.BAD_INDEX_IN_PARENTHESES, "the index inside parentheses is `x`");
            }
            cursor.next();
            shape = OperandShape.INDIRECT_X;
        }
        cursor.expect(TokenKind.CLOSE, Code.OPEN_PARENTHESIS, "a `)` is missing here");
        if (shape == OperandShape.INDIRECT && cursor.accept(TokenKind.COMMA)) {
            cursor.next();
            shape = OperandShape.INDIRECT_Y;
        }
        return pointer;
    }

    /** The index register that a token spells, in lower case, or 0. */
    private char register(Token token) {
        if (token.kind() != TokenKind.NAME || token.end() != token.start() + 1) {
            return 0;
        }
        char letter = Character.toLowerCase(module.file.text().charAt(token.start()));
        return letter == 'x' || letter == 'y' ? letter : 0;
    }
}
