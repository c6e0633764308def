package playfield.assembler.place;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import playfield.assembler.finding.Code;
import playfield.assembler.finding.Findings;
import playfield.assembler.machine.Banking;
import playfield.assembler.machine.Pane;
import playfield.assembler.machine.Window;
import playfield.assembler.source.Notation;

/** Gives each Pane the highest free Banks. When none is free, it joins the Pane that leaves the most room. */
final class PaneStates {
    private final Banking banking;
    private final Findings findings;
    /** By unit set and Bank. */
    private final Map<String, Map<Integer, Tenancy>> taken = new HashMap<>();

    private record Tenancy(int window, long bytes) {}

    private PaneStates(Banking banking, Findings findings) {
        this.banking = banking;
        this.findings = findings;
    }

    /** The state of each Pane, the first for a family; -1 for one that finds none. */
    static int[] choose(Banking banking, List<Piece> pieces, Findings findings) {
        long[] bytes = new long[banking.panes().size()];
        for (Piece piece : pieces) {
            if (piece.head().placement().pane() >= 0) {
                bytes[piece.head().placement().pane()] += piece.size();
            }
        }
        var chooser = new PaneStates(banking, findings);
        int[] states = new int[bytes.length];
        for (int pane = 0; pane < states.length; pane++) {
            states[pane] = chooser.choose(banking.panes().get(pane), bytes[pane]);
        }
        return states;
    }

    private int choose(Pane pane, long bytes) {
        if (pane.pinned() != Window.NO_STATE) {
            return pane.pinned();
        }
        Window window = banking.windows().get(pane.window());
        int best = Window.NO_STATE;
        long least = Long.MAX_VALUE;
        for (Window.View view : window.views()) {
            for (int bank = 0; view.isBanks() && bank + pane.members() <= view.count(); bank++) {
                long load = load(pane, view, bank);
                if (load <= least && load < Long.MAX_VALUE) {
                    least = load;
                    best = view.first() + bank;
                }
            }
        }
        if (best == Window.NO_STATE) {
            findings.report(
                    Code.NO_BANK_LEFT,
                    pane.span(),
                    "`" + pane.name() + "` needs " + Notation.count(pane.members(), "Bank") + " in a row, and `"
                            + window.name() + "` has not so many to give");
            return best;
        }
        Window.View view = window.viewOf(best);
        for (int member = 0; member < pane.members(); member++) {
            taken.computeIfAbsent(view.name(), absent -> new HashMap<>())
                    .merge(
                            best - view.first() + member,
                            new Tenancy(pane.window(), bytes),
                            (old, added) -> new Tenancy(old.window, old.bytes + bytes));
        }
        return best;
    }

    /** The most that lies in any of the Banks from one up; -1 if all are free. */
    private long load(Pane pane, Window.View view, int first) {
        long most = -1;
        for (int bank = first; bank < first + pane.members(); bank++) {
            Tenancy tenancy = taken.getOrDefault(view.name(), Map.of()).get(bank);
            if (tenancy != null) {
                most = Math.max(most, tenancy.window == pane.window() ? tenancy.bytes : Long.MAX_VALUE);
            }
        }
        return most;
    }
}
