package playfield.assembler.phase;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.Set;
import playfield.assembler.finding.Code;
import playfield.assembler.finding.Findings;
import playfield.assembler.model.Chunk;
import playfield.assembler.model.Claim;
import playfield.assembler.model.Mentions;
import playfield.assembler.model.Program;
import playfield.assembler.model.Section;
import playfield.assembler.model.Term;
import playfield.assembler.project.Phase;
import playfield.assembler.project.Phasing;
import playfield.assembler.prune.Pruning;
import playfield.assembler.result.PhaseSet;

/** Holds code to what is in memory in every Phase that it runs in. */
final class PhaseRules {
    private final Program program;
    private final Phasing phasing;
    private final Findings findings;

    private PhaseRules(Program program, Findings findings) {
        this.program = program;
        this.phasing = program.phasing();
        this.findings = findings;
    }

    static void check(
            Program program, Pruning pruning, List<Edge> edges, Map<Integer, PhaseSet> held, Findings findings) {
        if (program.phasing().count() == 1
                && !program.phasing().hasEdges()
                && program.links().slots().isEmpty()) {
            return;
        }
        var rules = new PhaseRules(program, findings);
        for (Section section : program.sections()) {
            if (!program.isCell(section.index()) && !program.isAdded(section)) {
                rules.references(section);
            }
            if (pruning.isRoot(section.index()) && !section.hasBytes()) {
                rules.eviction(section, held.getOrDefault(section.index(), PhaseSet.NONE));
            }
        }
        rules.unusedEdges(pruning, Set.copyOf(edges));
    }

    private void references(Section section) {
        PhaseSet own = program.phases(section);
        Mentions mentions = program.mentions();
        for (int mention = mentions.first(section), end = mentions.end(section); mention < end; mention++) {
            Chunk chunk = program.chunk(mentions.point(mention));
            Term.Address named = mentions.address(mention);
            Section target = program.section(named.section());
            PhaseSet there = program.phases(target);
            if (program.isCell(target.index())) {
                // With no storage, a Transition fills the Cells itself.
                if (!chunk.writesOperand() || named.label() != Term.Address.START) {
                    slotUse(chunk, target, own);
                }
            } else if (!there.isEmpty() && !there.containsAll(own)) {
                chunk.report(
                        findings,
                        Code.NOT_IN_MEMORY,
                        "`" + program.nameOf(named) + "` is not in memory in " + firstOf(own.minus(there))
                                + ", and `" + section.name() + "` is; add `" + program.moduleName(target)
                                + "` to that Phase's `needs`, or reach it through a Slot");
            } else if (chunk.claim() != null && chunk.takesAddresses() && target.hasCode()) {
                followers(chunk, chunk.claim(), target);
            }
        }
    }

    private void slotUse(Chunk chunk, Section cell, PhaseSet own) {
        Map<Integer, Term.Address> filled =
                requireNonNull(program.links().slots().get(cell.index())).implementations();
        for (int phase : own.toArray()) {
            if (!filled.containsKey(phase)) {
                chunk.report(
                        findings,
                        Code.EMPTY_SLOT,
                        "nothing fills the Slot `" + cell.name() + "` in " + firstOf(PhaseSet.of(phase))
                                + "; add `.implements " + cell.name() + ", NAME` to a Module of it");
                return;
            }
        }
    }

    private void followers(Chunk chunk, Claim claim, Section followed) {
        for (int index : claim.followers()) {
            PhaseSet lacking = program.phases(program.section(index)).minus(program.phases(followed));
            if (!lacking.isEmpty()) {
                chunk.report(
                        findings,
                        Code.FOLLOWER_OUTLIVES,
                        "`" + program.section(index).name() + "` could follow this address in " + firstOf(lacking)
                                + ", where `" + followed.name() + "` is not in memory; use a Slot");
            }
        }
    }

    private void eviction(Section root, PhaseSet held) {
        PhaseSet own = program.phases(root).plus(held);
        if (own.equals(program.allPhases())) {
            return;
        }
        for (int between : phasing.reach(own).minus(own).toArray()) {
            if (phasing.get(between).next().keySet().stream().anyMatch(program.phases(root)::contains)
                    && root.attributes().root()) {
                findings.report(
                        Code.ROOT_EVICTED,
                        root.span(),
                        "`" + root.name() + "` may be overwritten in " + firstOf(PhaseSet.of(between))
                                + ", which comes between Phases that need it");
                return;
            }
        }
    }

    private void unusedEdges(Pruning pruning, Set<Edge> taken) {
        for (Phase phase : phasing.phases()) {
            Term.Address entry = program.links().entries().get(phase.index());
            phase.next().forEach((next, span) -> {
                if (entry != null
                        && pruning.isKept(entry.section())
                        && !taken.contains(new Edge(phase.index(), next))) {
                    findings.report(
                            Code.EDGE_UNUSED,
                            span,
                            "no code of `" + phase.name() + "` reaches a `.transition " + span.text() + "`");
                }
            });
        }
    }

    private String firstOf(PhaseSet phases) {
        return "the Phase `" + phasing.get(phases.first()).name() + "`";
    }
}
