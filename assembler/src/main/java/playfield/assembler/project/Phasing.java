package playfield.assembler.project;

import java.util.List;
import playfield.assembler.result.PhaseSet;
import playfield.assembler.source.Span;

/**
 * A Project's Phases, and how their bytes are to be stored.
 *
 * @param first the Phase that the program starts in
 */
public record Phasing(List<Phase> phases, int first, List<Transform> transforms) {
    /** One entry of a {@code transform} block: a format, and {@code module.label}. */
    public record Transform(Span format, Span label) {}

    public Phase get(int phase) {
        return phases.get(phase);
    }

    public int count() {
        return phases.size();
    }

    public PhaseSet all() {
        return PhaseSet.all(count());
    }

    public boolean hasEdges() {
        return phases.stream().anyMatch(phase -> !phase.next().isEmpty());
    }

    public List<String> names() {
        return phases.stream().map(Phase::name).toList();
    }

    /** Some Phases, and all that their edges lead to. */
    public PhaseSet reach(PhaseSet from) {
        PhaseSet reached = from;
        for (PhaseSet fresh = from; !fresh.isEmpty(); ) {
            PhaseSet before = reached;
            for (int phase : fresh.toArray()) {
                for (int next : get(phase).next().keySet()) {
                    reached = reached.plus(PhaseSet.of(next));
                }
            }
            fresh = reached.minus(before);
        }
        return reached;
    }
}
