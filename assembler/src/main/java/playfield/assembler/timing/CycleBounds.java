package playfield.assembler.timing;

import playfield.assembler.finding.Code;
import playfield.assembler.finding.Findings;
import playfield.assembler.model.Program.CycleBound;
import playfield.assembler.model.Term;
import playfield.assembler.source.Notation;
import playfield.assembler.view.Passes;

/** Checks every {@code .cycles}. */
public final class CycleBounds {
    private static final int MAX_BRANCH_NOTES = 6;

    private CycleBounds() {}

    public static void check(Passes passes, Findings findings) {
        var ways = new Ways(passes);
        for (CycleBound bound : passes.program().cycleBounds()) {
            // Code that is dropped takes no time.
            if (bound.from().type() == Term.Type.ADDRESS && passes.addresses().namesUnplaced(bound.from())) {
                continue;
            }
            try {
                check(bound, ways, findings);
            } catch (Unbounded cause) {
                findings.report(Code.CYCLES_UNBOUNDED, bound.span(), "the cycles between these labels have no bound")
                        .note(
                                String.valueOf(cause.getMessage()),
                                ways.chunk(cause.point()).outermostSpan());
            }
        }
    }

    private static void check(CycleBound bound, Ways ways, Findings findings) throws Unbounded {
        int from = ways.pointOf(bound.from());
        int to = ways.pointOf(bound.to());
        if (from < 0 || to < 0) {
            findings.report(
                    Code.CYCLES_UNBOUNDED,
                    bound.span(),
                    "the " + (from < 0 ? "first" : "second") + " operand is not a label in the program's code");
            return;
        }
        SlowestPath path = SlowestPath.between(ways, from, to);
        long cycles = path.cyclesFrom(from);
        if (cycles < 0) {
            findings.report(Code.CYCLES_UNBOUNDED, bound.span(), "no way leads from the first label to the second");
        } else if (cycles > bound.most()) {
            Findings.Draft finding = findings.report(
                    Code.CYCLES_EXCEEDED,
                    bound.span(),
                    "the slowest way takes " + Notation.count(cycles, "cycle") + ", which is " + (cycles - bound.most())
                            + " too many");
            path.branchesTakenFrom(from).stream()
                    .limit(MAX_BRANCH_NOTES)
                    .forEach(branch -> finding.note(
                            "on that way, this branch is taken",
                            ways.chunk(branch).span()));
        }
    }
}
