package playfield.assembler.trace;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import playfield.assembler.cpu.Flow;
import playfield.assembler.finding.Findings;
import playfield.assembler.model.Cancellation;
import playfield.assembler.model.IntList;
import playfield.assembler.model.Mentions;
import playfield.assembler.model.Program;
import playfield.assembler.model.Section;
import playfield.assembler.prune.Pruning;
import playfield.assembler.result.Layout;
import playfield.assembler.result.PhaseSet;
import playfield.assembler.size.Sizes;
import playfield.assembler.source.Span;

/** The flow of the kept code, and what follows from it for the Temporaries. */
public final class Trace {
    private final Program program;
    private final Takings takings;
    private final ControlFlow flow;
    private final Runs alwaysActive;
    private final Map<Integer, PhaseSet> held;
    private final @Nullable Footprint[] footprints;

    /** The Trace pass. */
    public Trace(Program program, Pruning pruning, Sizes sizes, Findings findings, Cancellation cancellation) {
        this.program = program;
        takings = new Takings(program, pruning, sizes, findings);
        flow = new ControlFlow(program, pruning, sizes, takings);
        FlowChecks.run(program, pruning, takings, flow, findings);
        alwaysActive = Runs.of(flow.alwaysActive);
        held = Holding.of(program, pruning, flow, cancellation);
        footprints = new Footprint[program.sections().size()];
        List<LiveBytes.Uses> uses = uses(pruning);
        if (uses.isEmpty()) {
            return;
        }
        var reentry = new Reentry(program, pruning, takings, flow, findings);
        for (LiveBytes.Life life : new LiveBytes(program, sizes, flow).solve(uses, cancellation)) {
            Section temporary = life.uses().temporary();
            footprints[temporary.index()] = life.footprint();
            Overruns.check(program, sizes, life.uses(), findings);
            reentry.check(temporary, life.uses().mentions(), life.uses().followers(), life.heldOver());
        }
    }

    /** Those of each kept Temporary. */
    private List<LiveBytes.Uses> uses(Pruning pruning) {
        List<LiveBytes.Uses> uses = new ArrayList<>();
        @Nullable IntList[] mentions = new IntList[program.sections().size()];
        for (Section section : pruning.kept()) {
            if (section.isTemporary()) {
                Set<Integer> followers = takings.followersOf(section.index());
                var points = new IntList();
                mentions[section.index()] = points;
                uses.add(new LiveBytes.Uses(section, points, followers));
            }
        }
        for (Section section : uses.isEmpty() ? List.<Section>of() : pruning.kept()) {
            addMentions(section, mentions);
        }
        return uses;
    }

    private void addMentions(Section section, @Nullable IntList[] mentions) {
        Mentions all = program.mentions();
        for (int mention = all.first(section), end = all.end(section); mention < end; mention++) {
            IntList points = mentions[all.section(mention)];
            if (points != null) {
                points.add(all.point(mention));
            }
        }
    }

    /** When a Section needs its memory; null if that is always, as for anything but a Temporary. */
    public @Nullable Footprint footprint(int section) {
        Footprint footprint = footprints[section];
        return footprint == null || neverShares(section, footprint) != null ? null : footprint;
    }

    /** For each Section that a Holder is handed, the Phases that may be entered while it has it. */
    public Map<Integer, PhaseSet> held() {
        return Collections.unmodifiableMap(held);
    }

    /** Whether the program stores into an instruction's operand. */
    public boolean hasPatchedOperand(int point) {
        return flow.patches.operands.get(point);
    }

    /** Whether the program stores into an instruction so that control may leave it for somewhere else. */
    public boolean hasPatchedFlow(int point) {
        return flow.patches.unforeseen.get(point)
                || (hasPatchedOperand(point) && program.chunk(point).flow() != Flow.NEXT);
    }

    /** Some Sections, and all that they call, jump to or run into. */
    public BitSet reach(BitSet sections) {
        return flow.transfers.reach(sections);
    }

    /** The points at which a Temporary is live. */
    public BitSet livePoints(int temporary) {
        Footprint footprint = footprints[temporary];
        return footprint == null ? new BitSet() : footprint.live.toBitSet();
    }

    public boolean isLive(int temporary, int point) {
        Footprint footprint = footprints[temporary];
        return footprint != null && footprint.live.contains(point);
    }

    /** The points that a jump through a pointer, or a return, may go to by its Section's {@code .own} lines. */
    public Set<Integer> followedBy(int section) {
        return Collections.unmodifiableSet(takings.followedCode().getOrDefault(section, Set.of()));
    }

    /** Why two kept Temporaries may not share a byte; empty if they may. */
    public Optional<Layout.Conflict> conflict(int first, int second) {
        Footprint one = footprints[first];
        Footprint other = footprints[second];
        if (one == null || other == null || first == second) {
            return Optional.empty();
        }
        return conflict(Layout.Clash.ALWAYS_ACTIVE, neverShares(first, one))
                .or(() -> conflict(Layout.Clash.ALWAYS_ACTIVE, neverShares(second, other)))
                .or(() -> conflict(Layout.Clash.BOTH_LIVE, firstLive(one, other.live::contains)))
                .or(() -> conflict(Layout.Clash.LIVE_OVER_CALL, callInto(one, other)))
                .or(() -> conflict(Layout.Clash.LIVE_OVER_CALL, callInto(other, one)));
    }

    private static Optional<Layout.Conflict> conflict(Layout.Clash clash, @Nullable Span span) {
        return span == null ? Optional.empty() : Optional.of(new Layout.Conflict(clash, span));
    }

    /** A line at which a Temporary is needed at any moment, if there is one. */
    private @Nullable Span neverShares(int temporary, Footprint footprint) {
        if (flow.alwaysActive.get(temporary)) {
            return program.section(temporary).span();
        }
        return footprint.where.intersects(alwaysActive)
                ? firstLive(footprint, point -> flow.alwaysActive.get(flow.sectionOf(point)))
                : null;
    }

    private @Nullable Span callInto(Footprint caller, Footprint callee) {
        BitSet leading = flow.transfersBackwards().reach(callee.where.toBitSet());
        return firstLive(caller, point -> {
            for (int edge = flow.calls.first(point); edge < flow.calls.end(point); edge++) {
                if (leading.get(flow.sectionOf(flow.calls.target(edge)))) {
                    return true;
                }
            }
            return false;
        });
    }

    private @Nullable Span firstLive(Footprint footprint, IntPredicate wanted) {
        OptionalInt point = footprint.live.toBitSet().stream().filter(wanted).findFirst();
        return point.isEmpty() ? null : program.chunk(point.getAsInt()).outermostSpan();
    }
}
