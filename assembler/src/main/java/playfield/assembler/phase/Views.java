package playfield.assembler.phase;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import playfield.assembler.machine.Banking;
import playfield.assembler.machine.Pane;
import playfield.assembler.machine.Window;
import playfield.assembler.model.Links;
import playfield.assembler.model.Program;
import playfield.assembler.model.Section;

/** What each Window shows while a statement runs, as far as its own Section says. */
final class Views {
    private final Program program;
    private final Banking banking;
    private final Map<Integer, Links.@Nullable Showing[]> innermost = new HashMap<>();

    Views(Program program) {
        this.program = program;
        this.banking = program.banking();
        List<Links.Showing> showings = program.links().sites().showings();
        // An outer one ends later, so going backwards leaves the inner ones on top.
        for (int i = showings.size() - 1; i >= 0; i--) {
            Links.Showing showing = showings.get(i);
            Arrays.fill(
                    innermost.computeIfAbsent(showing.window(), absent -> new Links.Showing[program.pointCount()]),
                    showing.first(),
                    showing.end(),
                    showing);
        }
    }

    /** The {@code .with} on a Window that covers a point, or null. */
    Links.@Nullable Showing showing(int point, int window) {
        Links.@Nullable Showing[] byPoint = innermost.get(window);
        return byPoint == null ? null : byPoint[point];
    }

    /** The Pane that a Section lies in or runs under, or -1. */
    static int paneOf(Section section) {
        return Math.max(section.placement().pane(), section.placement().under());
    }

    /** The Window of that Pane, or -1. */
    int windowOf(Section section) {
        return paneOf(section) < 0 ? -1 : banking.panes().get(paneOf(section)).window();
    }

    boolean isShown(int wanted, int point) {
        Pane pane = banking.panes().get(wanted);
        Links.Showing showing = showing(point, pane.window());
        Section section = program.section(program.chunk(point).section());
        if (showing != null) {
            return showing.pane() == wanted || isIn(pane, showing.state());
        } else if (windowOf(section) == pane.window()) {
            return paneOf(section) == wanted
                    || isIn(pane, banking.panes().get(paneOf(section)).pinned());
        }
        return Arrays.stream(program.phases(section).toArray())
                .allMatch(
                        phase -> isIn(pane, program.phasing().get(phase).bases().get(pane.window())));
    }

    private static boolean isIn(Pane pane, int state) {
        return state != Window.NO_STATE && pane.pinned() == state;
    }
}
