package playfield.assembler.phase;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import playfield.assembler.finding.Code;
import playfield.assembler.finding.Findings;
import playfield.assembler.machine.Window;
import playfield.assembler.model.Links;
import playfield.assembler.model.Program;
import playfield.assembler.model.Section;
import playfield.assembler.project.Phase;
import playfield.assembler.prune.Pruning;
import playfield.assembler.result.PhaseSet;
import playfield.assembler.size.Sizes;

/** Finds the Sections of ordinary memory that are needed while a Window shows something else, and so must lie outside it. */
final class Hiding {
    private final Program program;
    private final Pruning pruning;
    private final Sizes sizes;
    private final Views views;
    private final Findings findings;
    private final Map<Integer, List<Window>> avoided = new HashMap<>();

    /**
     * Works out each Window, and refuses the pins that a switch would hide.
     *
     * @param loaded the Sections that come from storage
     */
    Hiding(Program program, Pruning pruning, Sizes sizes, Views views, BitSet loaded, Findings findings) {
        this.sizes = sizes;
        this.program = program;
        this.pruning = pruning;
        this.views = views;
        this.findings = findings;
        for (int index = 0; index < program.links().driven(); index++) {
            Window window = program.banking().windows().get(index);
            if (window.base() != Window.NO_STATE) {
                hidden(index, window, loaded).stream()
                        .forEach(section -> avoided.computeIfAbsent(section, absent -> new ArrayList<>(2))
                                .add(window));
            }
        }
    }

    List<Window> windowsOf(int section) {
        return avoided.getOrDefault(section, List.of());
    }

    /** The code that the hardware or the OS may enter at any moment. */
    static BitSet handlers(Program program, Pruning pruning) {
        var handlers = new BitSet();
        for (Section section : pruning.kept()) {
            handlers.set(
                    section.index(), pruning.isRoot(section.index()) && section.hasCode() && !program.isAdded(section));
        }
        program.links().entries().values().forEach(entry -> handlers.clear(entry.section()));
        return handlers;
    }

    private BitSet hidden(int index, Window window, BitSet loaded) {
        BitSet hidden = underSwitches(index, window);
        PhaseSet rebased = PhaseSet.NONE;
        for (Phase phase : program.phasing().phases()) {
            rebased = phase.bases().get(index) == window.base() ? rebased : rebased.plus(PhaseSet.of(phase.index()));
        }
        boolean isStream = program.links().stream() == index;
        if (!hidden.isEmpty()
                || !rebased.isEmpty()
                || (isStream && program.phasing().hasEdges())) {
            BitSet handlers = handlers(program, pruning);
            Naming.close(program, handlers, point -> views.showing(point, index) == null);
            hidden.or(handlers);
        }
        for (Section section : pruning.kept()) {
            if (program.links().runTime().contains(section.module())
                    || program.isCell(section.index())
                    || program.phases(section).intersects(rebased)) {
                hidden.set(section.index());
            }
            if (loaded.get(section.index()) && (isStream || !rebased.isEmpty())) {
                Section room = program.section(section.store());
                hidden.set(room.index());
                if (isStream && isPinnedIn(room, window)) {
                    findings.report(
                            Code.PAYLOAD_IN_WINDOW,
                            room.span(),
                            "`" + room.name() + "` is loaded from storage, which is read through `" + window.name()
                                    + "`, so it cannot lie there; put it in a Pane, or move it");
                }
            }
        }
        return hidden;
    }

    /** What runs, or is named, while a {@code .with} or a Pane has the Window. */
    private BitSet underSwitches(int index, Window window) {
        var needed = new BitSet();
        var switching = new BitSet();
        for (Links.Showing showing : program.links().sites().showings()) {
            int section = program.chunk(showing.first()).section();
            if (showing.window() == index && showing.state() != window.base() && pruning.isKept(section)) {
                switching.set(section);
                for (int point = showing.first(); point < showing.end(); point++) {
                    if (showing.equals(views.showing(point, index))) {
                        program.chunk(point).named().forEach(named -> needed.set(named.section()));
                    }
                }
            }
        }
        for (Section section : pruning.kept()) {
            if (views.windowOf(section) == index && !isInBase(section, window)) {
                needed.set(section.index());
            }
        }
        Naming.close(program, needed, point -> views.showing(point, index) == null);
        needed.or(switching);
        needed.stream().mapToObj(program::section).forEach(section -> {
            if (section.placement().pane() < 0 && isPinnedIn(section, window)) {
                findings.report(
                        Code.PIN_HIDDEN,
                        section.span(),
                        "`" + section.name() + "` is pinned in the Window `" + window.name()
                                + "`, and code uses it while that shows something else");
            } else if (section.placement().pane() >= 0
                    && views.windowOf(section) == index
                    && isInBase(section, window)) {
                findings.report(
                        Code.REACHES_HIDDEN_PANE,
                        section.span(),
                        "code uses `" + section.name() + "` while a `.with` hides its Pane");
            }
        });
        return needed;
    }

    private boolean isInBase(Section section, Window window) {
        return program.banking().panes().get(Views.paneOf(section)).pinned() == window.base();
    }

    private boolean isPinnedIn(Section section, Window window) {
        return section.isPinned()
                && window.memory().overlaps(section.placement().at(), sizes.size(section));
    }
}
