package playfield.ui.measured;

import java.util.ArrayList;
import java.util.List;
import playfield.workspace.map.Amounts;
import playfield.workspace.profile.Cost;
import playfield.workspace.profile.Profile;

/** What the gutter says of the measurements of one line. */
record MeasuredLine(Profile profile, Profile.LineProfile line) {
    private static final long EXACT_BELOW = 100_000;
    private static final long EXACT_IN_A_PAIR_BELOW = 1_000;
    private static final int HOT_PERCENT = 5;

    boolean hasRun() {
        return cost().runs() > 0 || cost().elapsed() > 0;
    }

    /** Whether it has a twentieth of all the work. */
    boolean isHot() {
        return cost().busy() * 100 >= HOT_PERCENT * profile.total().busy() && cost().busy() > 0;
    }

    /** A branch's are not taken and taken, in the order of its static cycles. */
    String runs() {
        return line.isBranch() && hasRun()
                ? Figures.brief(cost().notTaken(), EXACT_IN_A_PAIR_BELOW) + "/"
                        + Figures.brief(cost().taken(), EXACT_IN_A_PAIR_BELOW)
                : Figures.brief(cost().runs(), EXACT_BELOW);
    }

    String cpu() {
        return hasRun() ? Figures.brief(cost().cpu(), EXACT_BELOW) : "";
    }

    String stolen() {
        return hasRun() ? Figures.brief(cost().stolen(), EXACT_BELOW) : "";
    }

    String explanation() {
        Cost cost = cost();
        if (!hasRun()) {
            return "It has not run";
        }
        List<String> lines = new ArrayList<>();
        lines.add("Ran " + (cost.runs() == 1 ? "once" : Amounts.number(cost.runs()) + " times")
                + (line.isBranch()
                        ? ": " + Amounts.number(cost.notTaken()) + " not taken, " + Amounts.number(cost.taken())
                                + " taken"
                        : ""));
        lines.add(amount(cost.cpu(), "CPU cycles"));
        if (cost.stolen() > 0) {
            lines.add(amount(cost.stolen(), "cycles stolen by ANTIC"));
        }
        return String.join("\n", lines);
    }

    private String amount(long cycles, String noun) {
        return Amounts.number(cycles) + " " + noun
                + (cost().runs() > 1 ? ", " + Figures.mean((double) cycles / cost().runs()) + " a run" : "")
                + (profile.frames() > 1 ? ", " + Figures.mean(cycles / profile.frames()) + " a frame" : "");
    }

    private Cost cost() {
        return line.cost();
    }
}
