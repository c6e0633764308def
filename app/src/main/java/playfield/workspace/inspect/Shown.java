package playfield.workspace.inspect;

import java.util.ArrayList;
import java.util.List;
import playfield.assembler.machine.AtariBanks;
import playfield.assembler.machine.Banking;
import playfield.assembler.machine.Window;
import playfield.assembler.result.Build;
import playfield.assembler.result.SectionInfo;
import playfield.workspace.debug.Debugger;
import playfield.workspace.debug.SourceMap;
import playfield.workspace.debug.Titles;
import playfield.workspace.debug.Transitions;
import playfield.workspace.history.Mapping;

/** Puts into words what is in memory. */
public final class Shown {
    private Shown() {}

    /** The Phase and each Window that is switched, such as {@code Phase cave · Bank 2 (maps)}; may be empty. */
    public static String now(Debugger debugger) {
        SourceMap source = debugger.source();
        Mapping mapping = source.mapping();
        List<String> parts = new ArrayList<>();
        source.program().ifPresent(build -> {
            if (build.phases().all().size() > 1) {
                boolean leaving = new Transitions(source)
                        .isUnderWay(
                                debugger.machine().pc(),
                                mapping,
                                debugger.history().calls());
                parts.add(
                        leaving
                                ? "Changing Phase"
                                : "Phase "
                                        + build.phases()
                                                .all()
                                                .get(source.overlays().phaseOf(mapping))
                                                .name());
            }
            if (!parts.isEmpty() || !build.target().banking().panes().isEmpty()) {
                parts.addAll(windows(build, mapping));
            }
        });
        return String.join(" · ", parts);
    }

    private static List<String> windows(Build build, Mapping mapping) {
        Banking banking = build.target().banking();
        List<String> switched = new ArrayList<>();
        for (Window window : banking.windows()) {
            int state = AtariBanks.shownAt(
                    banking, window.memory().ranges().get(0).first(), mapping.portB(), mapping.cartridgeBank());
            if (state != Window.NO_STATE) {
                String title = Titles.ofState(window, state);
                List<String> panes = Titles.panesIn(build, window, state);
                switched.add(panes.isEmpty() ? title : title + " (" + String.join(", ", panes) + ")");
            }
        }
        return switched;
    }

    /** Why the CPU would not find a Section at its address. */
    static String whyNot(SectionInfo section, SourceMap source) {
        Build build = source.program().orElseThrow();
        if (!source.overlays().isLoaded(section, source.mapping())) {
            return "only in " + Titles.phasesOf(build, section.phases());
        }
        return section.pane() < 0
                ? "switched out"
                : "switched out, in Pane "
                        + build.target().banking().panes().get(section.pane()).name();
    }
}
