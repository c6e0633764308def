package playfield.assembler.bind;

import playfield.assembler.finding.Code;
import playfield.assembler.finding.Findings;
import playfield.assembler.machine.Banking;
import playfield.assembler.machine.Pane;
import playfield.assembler.model.MacroUse;
import playfield.assembler.model.Term;
import playfield.assembler.source.Notation;
import playfield.assembler.syntax.Expr;
import playfield.assembler.syntax.Operator;

/** The type rule of each operator. Whatever has a declared value is folded to it. */
final class Operations {
    private static final int MAX_WEIGHT = 1024;

    private final Banking banking;
    private final Findings findings;

    /** Above zero inside an answer that `?:` does not take, which may divide by zero unharmed. */
    int unchosenDepth;

    Operations(Banking banking, Findings findings) {
        this.banking = banking;
        this.findings = findings;
    }

    Term prefix(Expr.Prefix at, Term operand, Frame frame) {
        Operator operator = at.operator();
        boolean takesAddress = operator == Operator.LOW_BYTE || operator == Operator.HIGH_BYTE;
        if (operand instanceof Term.Value value) {
            return fold(operator, value.number(), 0, at, frame);
        } else if (operand instanceof Term.PaneState) {
            return paneArithmetic(at, frame);
        } else if (operand.type() == Term.Type.BROKEN) {
            return operand;
        } else if (operand.type() == Term.Type.INTEGER || (takesAddress && operand.type() == Term.Type.ADDRESS)) {
            return bounded(new Term.Unary(operator, operand, operand.weight() + 1), at, frame);
        }
        return needsNumber(operator, operand, at, frame);
    }

    Term infix(Expr.Infix at, Term left, Term right, Frame frame) {
        Operator operator = at.operator();
        if (left instanceof Term.Value a && right instanceof Term.Value b) {
            return fold(operator, a.number(), b.number(), at, frame);
        } else if (left.type() == Term.Type.BROKEN || right.type() == Term.Type.BROKEN) {
            return Term.Broken.TERM;
        } else if (left instanceof Term.PaneState || right instanceof Term.PaneState) {
            return member(at, left, right, frame);
        } else if (left.type() == Term.Type.STRING || right.type() == Term.Type.STRING) {
            return needsNumber(operator, left.type() == Term.Type.STRING ? left : right, at, frame);
        } else if (left.section() >= 0 && right.section() >= 0) {
            return ofTwoAddresses(at, left, right, frame);
        } else if (left.section() < 0 && right.section() < 0) {
            return node(at, left, right, -1, frame);
        } else if (operator == Operator.SUBTRACT && right.section() >= 0) {
            return fail(
                    Code.NUMBER_MINUS_ADDRESS,
                    at,
                    frame,
                    "an address cannot be taken from a number; subtract two Labels of one Section");
        } else if (operator.isAdditive()) {
            return left.section() >= 0 ? moved(at, left, right, frame) : moved(at, right, left, frame);
        } else if (operator.isBitwise() || operator.isComparison()) {
            return node(at, left, right, -1, frame);
        }
        return needsNumber(operator, left.section() >= 0 ? left : right, at, frame);
    }

    private Term member(Expr.Infix at, Term left, Term right, Frame frame) {
        if (at.operator() != Operator.ADD
                || !(left instanceof Term.PaneState state)
                || !(right instanceof Term.Value step)
                || !banking.panes().get(state.pane()).isFamily()) {
            return paneArithmetic(at, frame);
        }
        Pane family = banking.panes().get(state.pane());
        if (step.number() < -state.member() || step.number() > family.members() - state.member()) {
            return fail(
                    Code.NO_SUCH_MEMBER,
                    at,
                    frame,
                    "`" + family.name() + "` has " + Notation.count(family.members(), "member"));
        }
        return new Term.PaneState(state.pane(), state.member() + (int) step.number());
    }

    private Term paneArithmetic(Expr at, Frame frame) {
        return fail(
                Code.PANE_ARITHMETIC,
                at,
                frame,
                "a Pane's state is chosen late, so the only sum on it is `FAMILY + n`");
    }

    private Term ofTwoAddresses(Expr.Infix at, Term left, Term right, Frame frame) {
        Operator operator = at.operator();
        if (operator == Operator.ADD) {
            return fail(Code.ADDRESS_PLUS_ADDRESS, at, frame, "two addresses cannot be added; add a number to one");
        } else if (operator != Operator.SUBTRACT && !operator.isComparison()) {
            return needsNumber(operator, left, at, frame);
        } else if (left.section() != right.section() && operator != Operator.EQUAL && operator != Operator.NOT_EQUAL) {
            return fail(
                    Code.ACROSS_SECTIONS,
                    at,
                    frame,
                    "these lie in different Sections, so the answer would depend on where each is placed");
        }
        return node(at, left, right, -1, frame);
    }

    private Term moved(Expr.Infix at, Term address, Term distance, Frame frame) {
        if (address instanceof Term.Address plain && distance instanceof Term.Value value) {
            Term offset = fold(at.operator(), plain.offset(), value.number(), at, frame);
            return offset instanceof Term.Value sum
                    ? new Term.Address(plain.section(), plain.label(), sum.number())
                    : offset;
        }
        return node(at, address, distance, address.section(), frame);
    }

    private Term node(Expr.Infix at, Term left, Term right, int section, Frame frame) {
        return bounded(
                new Term.Binary(at.operator(), left, right, section, left.weight() + right.weight() + 1), at, frame);
    }

    Term choice(Expr.Conditional at, Term condition, Term taken, Term otherwise, Frame frame) {
        if (condition.type() == Term.Type.BROKEN
                || taken.type() == Term.Type.BROKEN
                || otherwise.type() == Term.Type.BROKEN) {
            return Term.Broken.TERM;
        } else if (condition.type() != Term.Type.INTEGER) {
            return fail(
                    Code.NUMBER_REQUIRED,
                    at.condition(),
                    frame,
                    "a condition is a number, and this is " + describe(condition));
        } else if (taken.type() != otherwise.type() || taken.type() == Term.Type.STRING) {
            return fail(
                    Code.ANSWERS_DIFFER,
                    at,
                    frame,
                    "`?:` chooses between two numbers or two addresses, and these are " + describe(taken) + " and "
                            + describe(otherwise));
        } else if (taken.section() != otherwise.section()) {
            return fail(
                    Code.ANSWERS_IN_TWO_SECTIONS,
                    at,
                    frame,
                    "the two addresses of a `?:` lie in one Section; use `.if` to choose between Sections");
        } else if (condition instanceof Term.Value value) {
            return value.number() != 0 ? taken : otherwise;
        }
        int weight = condition.weight() + taken.weight() + otherwise.weight() + 1;
        return bounded(new Term.Choice(condition, taken, otherwise, taken.section(), weight), at, frame);
    }

    private Term fold(Operator operator, long a, long b, Expr at, Frame frame) {
        try {
            return Term.Value.of(operator.apply(a, b));
        } catch (ArithmeticException e) {
            if (unchosenDepth > 0) {
                return Term.Value.of(0);
            }
            return operator == Operator.DIVIDE && b == 0
                    ? fail(Code.DIVISION_BY_ZERO, at, frame, "this divides by zero")
                    : fail(
                            Code.OVERFLOW,
                            at,
                            frame,
                            operator.isShift() && b < 0
                                    ? "a shift count cannot be negative"
                                    : "the result does not fit in 64 bits");
        }
    }

    private Term bounded(Term term, Expr at, Frame frame) {
        return term.weight() <= MAX_WEIGHT
                ? term
                : fail(
                        Code.EXPRESSION_TOO_LARGE,
                        at,
                        frame,
                        "with its Constants and arguments written out, this has over " + MAX_WEIGHT + " parts");
    }

    private Term needsNumber(Operator operator, Term operand, Expr at, Frame frame) {
        String hint = operand.type() == Term.Type.ADDRESS
                ? "; `<` and `>` give an address's bytes"
                : "; a single character is written in single quotes";
        return fail(
                Code.NUMBER_REQUIRED,
                at,
                frame,
                "`" + operator.symbol() + "` needs a number, and is given " + describe(operand) + hint);
    }

    static String describe(Term term) {
        return term.type() == Term.Type.ADDRESS
                ? "an address"
                : term.type() == Term.Type.STRING ? "a string" : "a number";
    }

    Term fail(Code code, Expr at, Frame frame, String message) {
        MacroUse.explain(findings.report(code, frame.span(at), message), frame.use());
        return Term.Broken.TERM;
    }
}
