package playfield.assembler.phase;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import playfield.assembler.model.Links;
import playfield.assembler.model.Program;
import playfield.assembler.model.Section;
import playfield.assembler.project.RunTime;
import playfield.assembler.prune.Pruning;
import playfield.assembler.result.PhaseSet;
import playfield.assembler.result.Phases;

/**
 * A way from one Phase into another that the kept code takes.
 *
 * @param from {@link Phases.Edge#COLD_START} for a cartridge's way into the first Phase
 */
public record Edge(int from, int to) {
    /** The cold start first, then by Phase. */
    static List<Edge> taken(Program program, Pruning pruning) {
        // The class-data archive cannot hold what Comparator's factories make, and every build comes here.
        Set<Edge> edges =
                new TreeSet<>((one, other) -> one.from != other.from ? one.from - other.from : one.to - other.to);
        if (RunTime.hasColdStart(program.target())) {
            edges.add(new Edge(Phases.Edge.COLD_START, program.phasing().first()));
        }
        for (Links.Crossing crossing : program.links().sites().crossings()) {
            Section section = program.section(program.chunk(crossing.point()).section());
            if (pruning.isKept(section.index())) {
                for (int from : program.phases(section).toArray()) {
                    edges.add(new Edge(from, crossing.to()));
                }
            }
        }
        return List.copyOf(edges);
    }

    /** Whether it brings in something that these Phases need. */
    public boolean brings(PhaseSet needing) {
        return needing.contains(to) && !needing.contains(from);
    }
}
