package playfield.assembler.place;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import playfield.assembler.finding.Code;
import playfield.assembler.finding.Findings;
import playfield.assembler.machine.Pool;
import playfield.assembler.model.Section;
import playfield.assembler.solve.Answer;
import playfield.assembler.solve.Item;
import playfield.assembler.solve.Solver;
import playfield.assembler.source.Notation;
import playfield.assembler.work.Job;
import playfield.assembler.work.Work;

/** Puts to the solver what first fit could not place, and reports what it says. */
final class SecondTry {
    private static final int MAX_NAMED = 8;

    private final List<Demand> demands;
    private final Demand homeless;
    private final Findings findings;

    /**
     * Takes every piece but those that are at fault by themselves.
     *
     * @param homeless the first that first fit had no room for
     */
    SecondTry(List<Demand> demands, Demand homeless, Findings findings) {
        this.demands = demands;
        this.homeless = homeless;
        this.findings = findings;
    }

    /**
     * A start for each piece; empty if there is none to give, which has then been reported.
     *
     * @param reportShortage says what first fit lacked, for when memory is simply too small
     */
    Optional<List<Integer>> starts(Work work, Runnable reportShortage) {
        if (demands.size() > Solver.MAX_ITEMS) {
            reportShortage.run();
            report(
                    Code.UNDECIDED,
                    "another order might fit, but the solver takes at most " + Solver.MAX_ITEMS + " Sections");
            return Optional.empty();
        }
        List<Item> items = items();
        var solver = new Solver(items);
        if (solver.isPlainlyImpossible()) {
            reportShortage.run();
            return Optional.empty();
        }
        int weight = items.size() * (items.size() / 2 + 256);
        Answer answer = work.whenReady(
                        new Job<>(items, Answer.class, weight, cancelled -> solver.solve(Solver.BUDGET, cancelled)))
                .orElse(null);
        if (answer instanceof Answer.Layout layout) {
            return Optional.of(layout.starts());
        } else if (answer instanceof Answer.Conflict conflict) {
            report(conflict);
        } else if (answer == null) {
            report(
                    Code.STILL_WORKING,
                    "the solver is still looking for room for "
                            + homeless.piece().title());
        } else {
            report(
                    Code.UNDECIDED,
                    "the solver gave up after " + Solver.BUDGET / 1_000_000 + " million steps: it found no layout with "
                            + homeless.piece().title() + ", and has not shown that there is none");
        }
        return Optional.empty();
    }

    private List<Item> items() {
        Map<List<Pool>, Pool> pools = new HashMap<>();
        List<Item> items = new ArrayList<>();
        for (Demand demand : demands) {
            var clashes = new BitSet();
            for (int other = 0; other < items.size(); other++) {
                if (!demand.mayOverlap(demands.get(other))) {
                    clashes.set(other);
                    items.get(other).clashes().set(items.size());
                }
            }
            Piece piece = demand.piece();
            Section.Placement placement = piece.head().placement();
            Pool pool = pools.computeIfAbsent(demand.pools(), absent -> demand.anywhere());
            items.add(new Item(piece.size(), placement.at(), placement.align(), parts(piece), pool, clashes));
        }
        return items;
    }

    private static List<Item.Part> parts(Piece piece) {
        List<Item.Part> parts = new ArrayList<>();
        for (int member = 0; member < piece.members().size(); member++) {
            int within = piece.members().get(member).placement().within();
            if (within > 0) {
                parts.add(new Item.Part(piece.offset(member), piece.size(member), within));
            }
        }
        return parts;
    }

    private void report(Answer.Conflict conflict) {
        List<Piece> pieces = conflict.items().stream()
                .map(index -> demands.get(index).piece())
                .toList();
        List<Piece> named = pieces.subList(0, Math.min(pieces.size(), MAX_NAMED));
        String message = "no layout holds all of "
                + named.stream().map(piece -> "`" + piece.head().name() + "`").collect(Collectors.joining(", "))
                + (pieces.size() > named.size() ? " and " + (pieces.size() - named.size()) + " more" : "");
        Piece culprit = pieces.get(0);
        if (conflict.toCut() >= 0) {
            culprit = demands.get(conflict.toCut()).piece();
            message += "; they fit if `" + culprit.head().name() + "` is " + Notation.count(conflict.bytes(), "byte")
                    + " smaller";
        }
        Findings.Draft draft = findings.report(Code.NO_LAYOUT, culprit.head().span(), message);
        for (Piece piece : named) {
            draft.note(piece.title() + " is one of them", piece.head().span());
        }
    }

    private void report(Code code, String message) {
        findings.report(code, homeless.piece().head().span(), message);
    }
}
