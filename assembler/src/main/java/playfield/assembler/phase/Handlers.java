package playfield.assembler.phase;

import java.util.BitSet;
import java.util.List;
import java.util.Set;
import playfield.assembler.cpu.Mnemonic;
import playfield.assembler.finding.Code;
import playfield.assembler.finding.Findings;
import playfield.assembler.machine.Pane;
import playfield.assembler.machine.Window;
import playfield.assembler.model.Chunk;
import playfield.assembler.model.Claim;
import playfield.assembler.model.Links;
import playfield.assembler.model.Mentions;
import playfield.assembler.model.Program;
import playfield.assembler.model.Section;
import playfield.assembler.model.Term;
import playfield.assembler.prune.Pruning;
import playfield.assembler.trace.Trace;

/** The code that the hardware or the OS may enter at any moment, whatever the Windows show by then. */
public final class Handlers {
    private static final Set<String> PUSHES = Set.of("pha", "php", "phx", "phy");
    private static final Set<String> PULLS = Set.of("pla", "plp", "plx", "ply");

    private final Program program;
    private final Pruning pruning;
    private final Trace trace;

    Handlers(Program program, Pruning pruning, Trace trace) {
        this.program = program;
        this.pruning = pruning;
        this.trace = trace;
    }

    /** The Sections with a {@code .with} that a handler may run. */
    public static BitSet switching(Program program) {
        var switching = new BitSet();
        program.links().sites().showings().forEach(showing -> switching.set(sectionOf(program, showing)));
        if (!switching.isEmpty()) {
            switching.and(reached(program, roots(program, new Pruning(program, new Findings()))));
        }
        return switching;
    }

    /** The Sections that an interrupt starts in. */
    BitSet roots() {
        return roots(program, pruning);
    }

    private static BitSet roots(Program program, Pruning pruning) {
        var roots = new BitSet();
        for (Section section : pruning.kept()) {
            roots.set(
                    section.index(), pruning.isRoot(section.index()) && section.hasCode() && !program.isAdded(section));
        }
        program.links().entries().values().forEach(entry -> roots.clear(entry.section()));
        return roots;
    }

    private static BitSet reached(Program program, BitSet sections) {
        Naming.close(program, sections, point -> true);
        return sections;
    }

    private static int sectionOf(Program program, Links.Showing showing) {
        return program.chunk(showing.first()).section();
    }

    /** Whether a handler may find a Window switched: by the main program, a Transition, or another handler. */
    boolean mayFindSwitched(int window) {
        var switching = new BitSet();
        program.links().sites().showings().stream()
                .filter(showing -> showing.window() == window)
                .forEach(showing -> switching.set(sectionOf(program, showing)));
        var entries = new BitSet();
        program.links().entries().values().forEach(entry -> entries.set(entry.section()));
        if ((program.links().stream() == window && program.phasing().hasEdges())
                || trace.reach(entries).intersects(switching)) {
            return true;
        }
        return !switching.isEmpty()
                && roots().stream()
                                .filter(root -> {
                                    var one = new BitSet();
                                    one.set(root);
                                    return trace.reach(one).intersects(switching);
                                })
                                .limit(2)
                                .count()
                        > 1;
    }

    void check(Views views, Findings findings) {
        List<Links.Showing> showings = program.links().sites().showings();
        BitSet reached = showings.isEmpty() ? new BitSet() : reached(program, roots());
        for (Links.Showing showing : showings) {
            int section = sectionOf(program, showing);
            if (showing.after() == Links.After.PULLED && pushed(showing) != 1) {
                showing.report(
                        findings,
                        Code.STACK_UNDER_WITH,
                        "an interrupt handler reaches this, so the Window's state waits on the stack; push and pull outside the `.with`");
            } else if (reached.get(section) && forgets(showing, views) && mayFindSwitched(showing.window())) {
                String window =
                        program.banking().windows().get(showing.window()).name();
                showing.report(
                        findings,
                        Code.HANDLER_SWITCHES,
                        "an interrupt handler reaches this, and would lose the state that the interrupted code had shown;"
                                + " the driver needs `.driver push " + window + "` and `.driver pull " + window + "`");
            }
        }
        Mentions mentions = program.mentions();
        for (int taking : mentions.takings()) {
            handedOver(program.chunk(mentions.point(taking)), mentions.address(taking), findings);
        }
    }

    /** Whether a {@code .with} neither keeps the state that it found nor can know it. */
    private boolean forgets(Links.Showing showing, Views views) {
        return showing.after() != Links.After.PULLED
                && views.windowOf(program.section(sectionOf(program, showing))) != showing.window()
                && program.links().sites().showings().stream()
                        .noneMatch(outer -> outer.window() == showing.window()
                                && outer.first() <= showing.first()
                                && outer.end() > showing.end());
    }

    /** How many bytes the code under a {@code .with} leaves on the stack, the driver's own included. */
    private int pushed(Links.Showing showing) {
        int bytes = 0;
        for (int point = showing.first(); point < showing.end(); point++) {
            Mnemonic mnemonic = program.chunk(point).mnemonic();
            if (mnemonic != null) {
                bytes += PUSHES.contains(mnemonic.name()) ? 1 : PULLS.contains(mnemonic.name()) ? -1 : 0;
            }
        }
        return bytes;
    }

    private void handedOver(Chunk chunk, Term.Address named, Findings findings) {
        Claim claim = chunk.claim();
        if (claim == null || !claim.isRoot()) {
            return;
        }

        Section handler = program.section(named.section());
        if (handler.hasCode() && Views.paneOf(handler) >= 0) {
            Pane pane = program.banking().panes().get(Views.paneOf(handler));
            int base = program.banking().windows().get(pane.window()).base();
            if (base != Window.NO_STATE && pane.pinned() == Window.NO_STATE) {
                chunk.report(
                        findings,
                        Code.HANDLER_IN_PANE,
                        "`" + program.nameOf(named) + "` needs the Pane `" + pane.name()
                                + "`, and nothing shows that when it is entered; hand over a Proc that calls it under `.with`");
            }
        }
    }
}
