package playfield.assembler.patch;

import java.util.ArrayList;
import java.util.List;
import playfield.assembler.finding.Code;
import playfield.assembler.finding.Findings;
import playfield.assembler.model.Evaluator;
import playfield.assembler.model.Program;
import playfield.assembler.model.Term;
import playfield.assembler.place.Addresses;
import playfield.assembler.prune.Pruning;
import playfield.assembler.source.Notation;

/** Checks every {@code .assert}. */
public final class Assertions {
    private Assertions() {}

    public static void check(Program program, Pruning pruning, Addresses addresses, Findings findings) {
        for (Program.Assertion assertion : program.assertions()) {
            long value = addresses.value(assertion.condition());
            if (value == 0) {
                findings.report(
                        Code.ASSERTION_FAILS,
                        assertion.span(),
                        "this does not hold" + sides(assertion.condition(), addresses));
            } else if (value == Evaluator.UNKNOWN && (assertion.section() < 0 || pruning.isKept(assertion.section()))) {
                reportUnknown(program, pruning, assertion, findings);
            }
        }
    }

    private static String sides(Term condition, Addresses addresses) {
        if (condition instanceof Term.Binary comparison
                && comparison.operator().isComparison()
                && !addresses.namesUnplaced(comparison.left())
                && !addresses.namesUnplaced(comparison.right())) {
            return ": the left side is " + shown(comparison.left(), addresses) + ", and the right side is "
                    + shown(comparison.right(), addresses);
        }
        return "";
    }

    private static String shown(Term term, Addresses addresses) {
        long value = addresses.value(term);
        return value >= 0 && value < 10 ? Long.toString(value) : value + " (" + Notation.hex(value, 2) + ")";
    }

    private static void reportUnknown(
            Program program, Pruning pruning, Program.Assertion assertion, Findings findings) {
        List<Term.Address> named = new ArrayList<>();
        assertion.condition().addNamed(named);
        for (Term.Address address : named) {
            if (!pruning.isKept(address.section())) {
                findings.report(
                        Code.ASSERTION_UNKNOWN,
                        assertion.span(),
                        "`" + program.nameOf(address)
                                + "` has no address: nothing uses it, so it is dropped, and an `.assert` keeps nothing");
                return;
            }
        }
        findings.report(Code.ASSERTION_UNKNOWN, assertion.span(), "this has no value: it divides by zero or overflows");
    }
}
