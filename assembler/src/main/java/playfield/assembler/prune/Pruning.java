package playfield.assembler.prune;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import playfield.assembler.finding.Code;
import playfield.assembler.finding.Findings;
import playfield.assembler.link.Entries;
import playfield.assembler.model.Chunk;
import playfield.assembler.model.Claim;
import playfield.assembler.model.IntList;
import playfield.assembler.model.Links;
import playfield.assembler.model.Mentions;
import playfield.assembler.model.Program;
import playfield.assembler.model.Section;
import playfield.assembler.model.Term;
import playfield.assembler.result.Layout;
import playfield.assembler.source.Span;

/** Which Sections stay in the program, and why. */
public final class Pruning {
    private final Program program;
    private final Mentions mentions;
    private final Layout.@Nullable Cause[] causes;
    private final @Nullable Span[] sites;
    private final int[] keepers;
    private final boolean[] roots;
    private final IntList reached;
    private final Term.@Nullable Address entry;
    private final Map<Integer, Integer> crossings = new HashMap<>();
    private final List<Section> kept;

    /** The Prune pass. */
    public Pruning(Program program, Findings findings) {
        this.program = program;
        mentions = program.mentions();
        int count = program.sections().size();
        causes = new Layout.Cause[count];
        sites = new Span[count];
        keepers = new int[count];
        roots = new boolean[count];
        reached = new IntList(count);
        kept = new ArrayList<>(count);
        entry = Entries.find(program.symbols(), findings).get(program.phasing().first());
        for (Links.Crossing crossing : program.links().sites().crossings()) {
            crossings.put(crossing.point(), crossing.to());
        }
        if (entry != null) {
            keep(
                    entry.section(),
                    Layout.Cause.ENTRY,
                    program.section(entry.section()).span(),
                    -1);
        }
        markRoots();
        if (reached.isEmpty()) {
            for (Section section : program.sections()) {
                keep(section.index(), Layout.Cause.NO_ROOTS, section.span(), -1);
            }
        }
        for (Section section : program.sections()) {
            if (program.device(section.index()) != null) {
                roots[section.index()] = true;
                keep(section.index(), Layout.Cause.ROOT_ATTRIBUTE, section.span(), -1);
            }
        }
        for (int i = 0; i < reached.size(); i++) {
            follow(program.section(reached.get(i)), findings);
        }
        for (Section section : program.sections()) {
            if (isKept(section.index())) {
                kept.add(section);
            } else if (section.isPinned() && program.isPresent(section)) {
                reportDropped(section, findings);
            }
        }
    }

    private void markRoots() {
        for (Section section : program.sections()) {
            if (section.attributes().root()) {
                roots[section.index()] = true;
                keep(section.index(), Layout.Cause.ROOT_ATTRIBUTE, section.span(), -1);
            }
        }
        for (int taking : mentions.takings()) {
            Chunk chunk = program.chunk(mentions.point(taking));
            Claim claim = chunk.claim();
            if (claim != null && claim.isRoot()) {
                roots[mentions.section(taking)] = true;
                keep(mentions.section(taking), Layout.Cause.ROOT_STATEMENT, chunk.outermostSpan(), -1);
            }
        }
    }

    private void follow(Section section, Findings findings) {
        for (int mention = mentions.first(section), end = mentions.end(section); mention < end; mention++) {
            int point = mentions.point(mention);
            if (!isKept(mentions.section(mention))) {
                keepNamed(mentions.address(mention), program.chunk(point), findings);
            }
            // A crossing is a jump, and so makes one mention.
            Term.Address entered =
                    crossings.isEmpty() ? null : program.links().entries().get(crossings.getOrDefault(point, -1));
            if (entered != null) {
                keep(entered.section(), Layout.Cause.NAMED, program.chunk(point).span(), section.index());
            }
        }
        for (int i = 0; i < section.unchosen().size(); i++) {
            keep(section.unchosen().get(i), Layout.Cause.NAMED, section.span(), section.index());
        }
        keep(
                section.isCopy() ? section.index() - 1 : section.store(),
                Layout.Cause.NAMED,
                section.span(),
                section.index());
        int next = program.chains().next(section.index());
        if (next >= 0) {
            Span then =
                    requireNonNull(section.syntax().then()).span(section.span().file());
            keep(next, Layout.Cause.FOLLOWS, then, section.index());
        }
    }

    private void keepNamed(Term.Address named, Chunk chunk, Findings findings) {
        if (!keep(named.section(), Layout.Cause.NAMED, chunk.outermostSpan(), chunk.section())) {
            chunk.report(
                    findings,
                    Code.NOT_IN_MEMORY,
                    "`" + program.nameOf(named) + "` is not in memory here; add its Module to the Phase's `needs`");
        }
    }

    /** Keeps a Section, and says whether it can be kept. */
    private boolean keep(int section, Layout.Cause cause, Span site, int keeper) {
        if (causes[section] == null && program.isPresent(program.section(section))) {
            causes[section] = cause;
            sites[section] = site;
            keepers[section] = keeper;
            reached.add(section);
        }
        return causes[section] != null;
    }

    private static void reportDropped(Section section, Findings findings) {
        Span line = section.span();
        findings.report(
                        Code.PINNED_AND_DROPPED,
                        line,
                        "`" + section.name()
                                + "` is pinned, and is dropped because nothing names it; mark it `root` to keep it")
                .fix("Mark it `root`", line.file().span(line.end(), line.end()), ", root");
    }

    public Term.@Nullable Address entry() {
        return entry;
    }

    /** In Project order. */
    public List<Section> kept() {
        return Collections.unmodifiableList(kept);
    }

    public boolean isKept(int section) {
        return causes[section] != null;
    }

    /** Whether an attribute or a {@code .root} statement makes it a Root. The entry is not one by that alone. */
    public boolean isRoot(int section) {
        return roots[section];
    }

    public Layout.Cause cause(int keptSection) {
        return requireNonNull(causes[keptSection]);
    }

    public Span site(int keptSection) {
        return requireNonNull(sites[keptSection]);
    }

    /** The Section that keeps one, or -1 if it needs none. */
    public int keeper(int keptSection) {
        return keepers[keptSection];
    }
}
