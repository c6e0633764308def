package playfield.workspace.debug;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import playfield.assembler.machine.Banking;
import playfield.assembler.machine.Pane;
import playfield.assembler.machine.Window;
import playfield.assembler.result.Build;
import playfield.assembler.result.PhaseSet;
import playfield.assembler.result.Phases;

/** What Phases and Banks are called. */
public final class Titles {
    private Titles() {}

    /** Such as {@code Phase title} or {@code Phases cave, sky}. */
    public static String phasesOf(Build build, PhaseSet phases) {
        List<Phases.Info> all = build.phases().all();
        if (phases.size() == all.size()) {
            return "every Phase";
        }
        return Arrays.stream(phases.toArray())
                .mapToObj(phase -> all.get(phase).name())
                .collect(Collectors.joining(", ", phases.size() == 1 ? "Phase " : "Phases ", ""));
    }

    /** Such as {@code Bank 2}, or {@code os = ram} for a named state. */
    public static String ofState(Window window, int state) {
        Window.View view = window.viewOf(state);
        return view.isBanks() ? "Bank " + (state - view.first()) : window.name() + " = " + view.name();
    }

    /** The names of the Panes that a state of a Window shows. */
    public static List<String> panesIn(Build build, Window window, int state) {
        Banking banking = build.target().banking();
        List<String> names = new ArrayList<>();
        for (int index = 0; index < banking.panes().size(); index++) {
            Pane pane = banking.panes().get(index);
            int first = build.phases().state(index);
            if (banking.windowOf(index).equals(window)
                    && first >= 0
                    && state >= first
                    && state < first + pane.members()) {
                names.add(pane.isFamily() ? pane.name() + "+" + (state - first) : pane.name());
            }
        }
        return names;
    }
}
