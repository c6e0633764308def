package playfield.assembler.parse;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import playfield.assembler.source.Span;
import playfield.assembler.syntax.Expr;
import playfield.assembler.syntax.Parameters;
import playfield.assembler.syntax.Statement;

/** Writes the branches of an {@code .if} or a {@code .match} into a flat list, aiming each jump once its target is read. */
final class Fork {
    private static final Statement UNAIMED = new Statement.Skip(0);

    private final List<Statement> statements;
    private final List<Integer> exits = new ArrayList<>();
    private final List<Statement.Case> cases = new ArrayList<>();
    private @Nullable Expr subject;
    private int test;
    private boolean hasElse;

    Fork(List<Statement> statements) {
        this.statements = statements;
    }

    /** Starts a branch under a condition, or the cases of a pack. */
    void test(Expr tested) {
        subject = tested;
        test = statements.size();
        statements.add(UNAIMED);
    }

    /** Ends a branch of an {@code .if} that another follows. */
    void nextBranch(boolean isElse) {
        exit();
        aimTest();
        hasElse |= isElse;
    }

    void nextCase(Parameters pattern) {
        exit();
        cases.add(new Statement.Case(pattern, statements.size()));
    }

    boolean hasElse() {
        return hasElse;
    }

    List<Statement.Case> cases() {
        return cases;
    }

    void endIf() {
        aimTest();
        aimExits();
    }

    void endMatch(Span span) {
        statements.set(test, new Statement.Match(span, requireNonNull(subject), List.copyOf(cases), statements.size()));
        aimExits();
    }

    private void exit() {
        exits.add(statements.size());
        statements.add(UNAIMED);
    }

    private void aimTest() {
        if (subject != null) {
            statements.set(test, new Statement.If(subject, statements.size()));
            subject = null;
        }
    }

    private void aimExits() {
        for (int exit : exits) {
            statements.set(exit, new Statement.Skip(statements.size()));
        }
    }
}
