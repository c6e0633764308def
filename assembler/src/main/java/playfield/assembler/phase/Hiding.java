package playfield.assembler.phase;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import playfield.assembler.finding.Code;
import playfield.assembler.finding.Findings;
import playfield.assembler.machine.Window;
import playfield.assembler.model.Chunk;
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
    private final Handlers handlers;
    private final Findings findings;
    private final Map<Integer, List<Window>> avoided = new HashMap<>();

    /**
     * Works out each Window, and refuses the pins that a switch would hide.
     *
     * @param loaded the Sections that come from storage
     */
    Hiding(
            Program program,
            Pruning pruning,
            Sizes sizes,
            Views views,
            Handlers handlers,
            BitSet loaded,
            Findings findings) {
        this.handlers = handlers;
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
            BitSet interrupting = handlers.roots();
            Naming.close(program, interrupting, point -> views.showing(point, index) == null);
            if (!interrupting.isEmpty() && handlers.mayFindSwitched(index)) {
                BitSet used = usedByHandlers(index);
                used.andNot(hidden);
                refuseFixed(used, index, window, "an interrupt handler may use");
            }
            hidden.or(interrupting);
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

    /** An address that a handler only takes may be for ANTIC, which sees the base. */
    private BitSet usedByHandlers(int index) {
        BitSet used = handlers.roots();
        Naming.close(program, used, point -> {
            Chunk chunk = program.chunk(point);
            return views.showing(point, index) == null && (!chunk.takesAddresses() || program.isCell(chunk.section()));
        });
        return used;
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
                        program.mentions().at(point).forEach(named -> needed.set(named.section()));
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
        refuseFixed(needed, index, window, "code uses");
        return needed;
    }

    /** Reports the Sections that have to leave a Window and cannot. */
    private void refuseFixed(BitSet needed, int index, Window window, String user) {
        needed.stream().mapToObj(program::section).forEach(section -> {
            if (section.placement().pane() < 0 && isPinnedIn(section, window)) {
                findings.report(
                        Code.PIN_HIDDEN,
                        section.span(),
                        "`" + section.name() + "` is pinned in the Window `" + window.name() + "`, and " + user
                                + " it while that shows something else");
            } else if (section.placement().pane() >= 0
                    && views.windowOf(section) == index
                    && isInBase(section, window)) {
                findings.report(
                        Code.REACHES_HIDDEN_PANE,
                        section.span(),
                        user + " `" + section.name() + "` while a `.with` hides its Pane");
            }
        });
    }

    private boolean isInBase(Section section, Window window) {
        return program.banking().panes().get(Views.paneOf(section)).pinned() == window.base();
    }

    private boolean isPinnedIn(Section section, Window window) {
        return section.isPinned()
                && window.memory().overlaps(section.placement().at(), sizes.size(section));
    }
}
