package playfield.workspace.inspect;

import java.util.ArrayList;
import java.util.List;
import playfield.emulator.machine.Register;
import playfield.workspace.debug.Debugger;
import playfield.workspace.debug.SourceMap;
import playfield.workspace.history.History;

/** The steps that led to the present moment, the oldest first, with the turns of short loops folded away. */
public record RecentSteps(List<Row> rows, List<Register> registers, SourceMap source) {
    /** More than a frame holds, so that what came before a wait for the vertical blank is among them. */
    private static final int STEPS = 20_000;

    private static final int MOST_ROWS = 2_000;
    private static final int LONGEST_LOOP = 16;
    private static final int LEAST_FOLDED = 8;

    /**
     * A step, or the first of some that are left out.
     *
     * @param turns how many turns of a loop it stands for; 0 for a plain step
     */
    public record Row(PastStep step, int turns) {}

    public static RecentSteps of(Debugger debugger) {
        History history = debugger.history();
        List<PastStep> steps = new ArrayList<>();
        history.past()
                .replayMoments(
                        Math.max(history.firstMoment(), history.moment() - STEPS),
                        history.moment(),
                        step -> steps.add(PastStep.of(step, debugger.cpu())));
        List<Row> rows = folded(steps);
        return new RecentSteps(
                List.copyOf(rows.subList(Math.max(0, rows.size() - MOST_ROWS), rows.size())),
                debugger.machine().registers(),
                debugger.source().ready());
    }

    /** Keeps a loop's first and last turns, which show how it was entered and left. */
    private static List<Row> folded(List<PastStep> steps) {
        List<Row> rows = new ArrayList<>();
        int at = 0;
        while (at < steps.size()) {
            int length = loopAt(steps, at);
            int hidden = length == 0 ? 0 : turnsAt(steps, at, length) - 2;
            if (hidden * length < LEAST_FOLDED) {
                rows.add(new Row(steps.get(at++), 0));
            } else {
                steps.subList(at, at + length).forEach(step -> rows.add(new Row(step, 0)));
                rows.add(new Row(steps.get(at + length), hidden));
                at += (hidden + 1) * length;
            }
        }
        return rows;
    }

    /** How many steps go by until an address comes again, or 0. */
    private static int loopAt(List<PastStep> steps, int start) {
        for (int length = 1; length <= LONGEST_LOOP && start + length < steps.size(); length++) {
            if (areAlike(steps.get(start), steps.get(start + length))) {
                return length;
            }
        }
        return 0;
    }

    private static int turnsAt(List<PastStep> steps, int start, int length) {
        int end = start + length;
        while (end < steps.size() && areAlike(steps.get(end), steps.get(end - length))) {
            end++;
        }
        return (end - start) / length;
    }

    private static boolean areAlike(PastStep first, PastStep second) {
        return first.address() == second.address()
                && first.mapping().equals(second.mapping())
                && first.interrupt().equals(second.interrupt());
    }
}
