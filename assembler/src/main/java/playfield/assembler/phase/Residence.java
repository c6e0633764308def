package playfield.assembler.phase;

import java.util.BitSet;
import java.util.List;
import playfield.assembler.finding.Findings;
import playfield.assembler.machine.Window;
import playfield.assembler.model.Program;
import playfield.assembler.model.Section;
import playfield.assembler.prune.Pruning;
import playfield.assembler.result.PhaseSet;
import playfield.assembler.size.Sizes;
import playfield.assembler.trace.Trace;

/** When each kept Section is in memory, and which Windows it must stay out of. */
public final class Residence {
    private final Program program;
    private final List<Edge> edges;
    private final PhaseSet[] present;
    private final BitSet loaded = new BitSet();
    private final Hiding hiding;

    /** Also checks every rule about Phases and Panes. */
    public Residence(Program program, Pruning pruning, Sizes sizes, Trace trace, Findings findings) {
        this.program = program;
        edges = Edge.taken(program, pruning);
        present = new PhaseSet[program.sections().size()];
        boolean hasStorage = program.banking().storage().exists();
        for (Section section : program.sections()) {
            PhaseSet needing = program.phases(section);
            present[section.index()] = needing;
            if (!section.hasBytes()
                    || !pruning.isKept(section.index())
                    || section.placement().pane() >= 0
                    || program.device(section.index()) != null) {
                continue;
            }
            if (!hasStorage) {
                present[section.index()] = program.allPhases();
            } else if (!edges.isEmpty() && edges.stream().anyMatch(edge -> edge.brings(needing))) {
                loaded.set(section.index());
            }
        }
        for (Section section : pruning.kept()) {
            present[section.store()] = present[section.index()];
        }
        trace.held().forEach(this::hold);
        var views = new Views(program);
        PhaseRules.check(program, pruning, edges, trace.held(), findings);
        PaneRules.check(program, pruning, trace, views, findings);
        var handlers = new Handlers(program, pruning, trace);
        handlers.check(views, findings);
        hiding = new Hiding(program, pruning, sizes, views, handlers, loaded, findings);
    }

    /** What the hardware holds stays in memory, with all that it names. */
    private void hold(int section, PhaseSet phases) {
        var held = new BitSet();
        held.set(section);
        Naming.close(
                program, held, point -> !program.isCell(program.chunk(point).section()));
        held.stream().forEach(each -> present[each] = present[each].plus(phases));
    }

    public List<Edge> edges() {
        return edges;
    }

    /** The Phases in which a Section's memory is its own. */
    public PhaseSet phases(Section section) {
        return present[section.index()];
    }

    /** Whether some edge brings a Section's bytes from storage, unless they lie in ROM. */
    public boolean isLoaded(Section section) {
        return loaded.get(section.index());
    }

    /** The Windows that may be switched while a Section is in use. */
    public List<Window> avoided(Section section) {
        return hiding.windowsOf(section.index());
    }
}
