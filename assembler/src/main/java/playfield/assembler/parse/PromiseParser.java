package playfield.assembler.parse;

import playfield.assembler.finding.Code;
import playfield.assembler.lex.TokenKind;
import playfield.assembler.source.Span;
import playfield.assembler.syntax.Expr;
import playfield.assembler.syntax.ModuleSyntax;
import playfield.assembler.syntax.Operator;

/** Reads what a Module asks to have checked once it is placed: {@code .assert} and {@code .cycles}. */
final class PromiseParser {
    private static final String CYCLES_FORM = "write `.cycles FROM, TO <= N`, with two labels and a number of cycles";

    private final ModuleDraft module;

    PromiseParser(ModuleDraft module) {
        this.module = module;
    }

    void assertion(Span line) {
        requireUnconditional(line, "`.assert`");
        Body body = module.block.body;
        module.assertions.add(
                new ModuleSyntax.Assertion(line, module.expressions.expression(), body == null ? -1 : body.section));
    }

    void cycleBound(Span line) {
        requireUnconditional(line, "`.cycles`");
        Expr from = module.expressions.expression();
        module.cursor.expect(TokenKind.COMMA, Code.CYCLES_UNBOUNDED, CYCLES_FORM);
        if (module.expressions.expression() instanceof Expr.Infix bound && bound.operator() == Operator.LESS_EQUAL) {
            module.cycleBounds.add(new ModuleSyntax.CycleBound(line, from, bound.left(), bound.right()));
        } else {
            throw module.cursor.fail(Code.CYCLES_UNBOUNDED, line, CYCLES_FORM);
        }
    }

    private void requireUnconditional(Span line, String directive) {
        if (module.isBarred(line, directive)) {
            throw module.cursor.abandon();
        }
    }
}
