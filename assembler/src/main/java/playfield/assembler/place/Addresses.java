package playfield.assembler.place;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import playfield.assembler.model.Evaluator;
import playfield.assembler.model.Program;
import playfield.assembler.model.Section;
import playfield.assembler.model.Term;
import playfield.assembler.phase.Edge;
import playfield.assembler.phase.Residence;
import playfield.assembler.result.Location;
import playfield.assembler.result.PhaseSet;
import playfield.assembler.size.Sizes;

/** What the Place pass gives. */
public final class Addresses implements Evaluator.Positions {
    private final Program program;
    private final Sizes sizes;
    private final Evaluator evaluator;
    private final int[] addresses;
    private final int[] paneStates;
    private final Residence residence;
    private final Map<Edge, Integer> frames;

    Addresses(
            Program program,
            Sizes sizes,
            int[] addresses,
            int[] paneStates,
            Residence residence,
            Map<Edge, Integer> frames) {
        this.paneStates = paneStates;
        this.residence = residence;
        this.frames = frames;
        this.program = program;
        this.sizes = sizes;
        this.addresses = addresses;
        this.evaluator = sizes.evaluator(this);
    }

    @Override
    public int address(int section) {
        return addresses[section];
    }

    public boolean isPlaced(Section section) {
        return addresses[section.index()] >= 0;
    }

    /** Where a placed Section's bytes are until the program runs. */
    public int stored(Section section) {
        return addresses[section.store()];
    }

    /** The same, with addresses for more Sections, by their indices. */
    public Addresses with(Map<Integer, Integer> more) {
        int[] all = addresses.clone();
        for (Map.Entry<Integer, Integer> placed : more.entrySet()) {
            all[placed.getKey()] = placed.getValue();
        }
        return new Addresses(program, sizes, all, paneStates, residence, frames);
    }

    /** The same, with the position in storage of each edge's Frame. */
    public Addresses withFrames(Map<Edge, Integer> positions) {
        return new Addresses(program, sizes, addresses, paneStates, residence, positions);
    }

    @Override
    public long late(Term term) {
        if (term instanceof Term.PaneState state) {
            return Math.max(0L, state(state.pane())) + state.member();
        } else if (term instanceof Term.FrameByte part) {
            int position = frames.getOrDefault(new Edge(part.from(), part.to()), 0);
            return program.banking().storage().positionBytes(position)[part.index()] & 0xFF;
        }
        return Evaluator.UNKNOWN;
    }

    /** The address of a point, or -1. */
    public int ofPoint(int point) {
        int base = addresses[program.chunk(point).section()];
        return base < 0 ? -1 : base + sizes.offset(point);
    }

    /** A Term's value, or {@link Evaluator#UNKNOWN}. */
    public long value(Term term) {
        return evaluator.value(term);
    }

    /** Whether a Term names a Section that has no address. */
    public boolean namesUnplaced(Term term) {
        List<Term.Address> named = new ArrayList<>();
        term.addNamed(named);
        return named.stream().anyMatch(address -> addresses[address.section()] < 0);
    }

    /** The state that a Pane is given, the first for a family; -1 if none was left. */
    public int state(int pane) {
        return paneStates[pane];
    }

    /** The state of its Window that shows a Section, or {@link Location#NO_BANK} if it is in ordinary memory. */
    public int bank(Section section) {
        int pane = section.placement().pane();
        return pane < 0 || state(pane) == program.banking().windowOf(pane).base() ? Location.NO_BANK : state(pane);
    }

    /** The Phases in which a Section is in memory. */
    public PhaseSet phases(Section section) {
        return residence.phases(section);
    }

    /** Where a placed point is, in the first of its Phases. */
    public Location location(int point) {
        Section section = program.section(program.chunk(point).section());
        return new Location(ofPoint(point), bank(section), phases(section).first());
    }
}
