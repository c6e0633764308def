package playfield.assembler.trace;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import playfield.assembler.cpu.Flow;
import playfield.assembler.model.Cancellation;
import playfield.assembler.model.Chunk;
import playfield.assembler.model.Claim;
import playfield.assembler.model.IntList;
import playfield.assembler.model.Links;
import playfield.assembler.model.Mentions;
import playfield.assembler.model.Program;
import playfield.assembler.model.Section;
import playfield.assembler.model.Term;
import playfield.assembler.prune.Pruning;
import playfield.assembler.result.PhaseSet;

/** Follows one Section from where {@code .root} hands it to a Holder, to find the Phases that are entered while it is held. */
final class Holding {
    private final Program program;
    private final ControlFlow flow;
    private final Graph successors;
    private final Map<Integer, Integer> crossings;
    /** The points that make the Holder let go, and those after which it does. */
    private final BitSet freedAt = new BitSet();

    private final BitSet freedAfter = new BitSet();
    /** The points from which a routine can return with the Section still held. */
    private final BitSet passes = new BitSet();
    /** The points reached while it is held: in routines whose callers are unknown, and in those entered on the way. */
    private final BitSet outer = new BitSet();

    private final BitSet inner = new BitSet();
    private final BitSet searched = new BitSet();
    private final IntList waiting = new IntList();
    private PhaseSet entered = PhaseSet.NONE;

    private record Handed(String holder, int section) {}

    private Holding(Program program, ControlFlow flow, Graph successors, Map<Integer, Integer> crossings) {
        this.program = program;
        this.flow = flow;
        this.successors = successors;
        this.crossings = crossings;
    }

    /** For each Section that a Holder is handed, the Phases that may be entered while it has it. */
    static Map<Integer, PhaseSet> of(Program program, Pruning pruning, ControlFlow flow, Cancellation cancellation) {
        Map<Integer, Integer> crossings = new HashMap<>();
        program.links().sites().crossings().forEach(crossing -> crossings.put(crossing.point(), crossing.to()));
        Map<Handed, BitSet> handings = crossings.isEmpty() ? Map.of() : handings(program, pruning);
        if (handings.isEmpty()) {
            return Map.of();
        }
        Graph successors = flow.successors();
        Map<Integer, PhaseSet> held = new HashMap<>();
        handings.forEach((handed, points) -> {
            cancellation.check();
            if (!program.phases(program.section(handed.section)).equals(program.allPhases())) {
                var holding = new Holding(program, flow, successors, crossings);
                holding.markFreeing(handed, handings);
                held.merge(handed.section, holding.follow(points), PhaseSet::plus);
            }
        });
        return held;
    }

    private static Map<Handed, BitSet> handings(Program program, Pruning pruning) {
        Map<Handed, BitSet> handings = new HashMap<>();
        Mentions mentions = program.mentions();
        for (int taking : mentions.takings()) {
            Chunk chunk = program.chunk(mentions.point(taking));
            Claim claim = chunk.claim();
            if (claim != null && !claim.mark().holder().isEmpty() && pruning.isKept(chunk.section())) {
                handings.computeIfAbsent(
                                new Handed(claim.mark().holder(), mentions.section(taking)), absent -> new BitSet())
                        .set(mentions.point(taking));
            }
        }
        return handings;
    }

    private void markFreeing(Handed handed, Map<Handed, BitSet> handings) {
        handings.forEach((other, points) -> {
            if (other.holder.equals(handed.holder)) {
                points.stream().filter(point -> program.chunk(point).isCode()).forEach(freedAt::set);
            }
        });
        freedAt.andNot(requireNonNull(handings.get(handed)));
        for (Links.Release release : program.links().sites().releases()) {
            int point = release.point();
            if (release.holder().equals(handed.holder) && !release.isBypassed()) {
                freedAt.set(point);
            } else if (release.holder().equals(handed.holder)
                    && point > 0
                    && program.chunk(point - 1).flow() == Flow.NEXT) {
                freedAfter.set(point - 1);
            }
        }
    }

    private PhaseSet follow(BitSet handings) {
        markPassing();
        var tables = new BitSet();
        handings.stream().forEach(point -> {
            if (program.chunk(point).isCode()) {
                outer.set(point);
                waiting.add(point);
            } else {
                tables.set(flow.sectionOf(point));
            }
        });
        // An address in a table is handed over wherever the table is read.
        Mentions mentions = program.mentions();
        for (int mention = 0; mention < mentions.count() && !tables.isEmpty(); mention++) {
            if (tables.get(mentions.section(mention))) {
                reach(mentions.point(mention), outer);
            }
        }
        while (!waiting.isEmpty()) {
            int point = waiting.pop();
            step(point, outer.get(point) ? outer : inner);
        }
        return entered;
    }

    private void reach(int point, BitSet mode) {
        if (!freedAt.get(point) && !outer.get(point) && !mode.get(point)) {
            mode.set(point);
            waiting.add(point);
        }
    }

    private void step(int point, BitSet mode) {
        Chunk chunk = program.chunk(point);
        Integer phase = crossings.get(point);
        if (phase != null) {
            entered = entered.plus(PhaseSet.of(phase));
            Term.Address entry = program.links().entries().get(phase);
            if (entry != null) {
                reach(program.point(entry), inner);
            }
            return;
        }
        for (int edge = flow.calls.first(point); edge < flow.calls.end(point); edge++) {
            reach(flow.calls.target(edge), inner);
        }
        if (chunk.flow() == Flow.CALL && callPasses(point)) {
            reach(point + 1, mode);
        }
        for (int edge = successors.first(point);
                edge < successors.end(point) && chunk.flow() != Flow.CALL && !freedAfter.get(point);
                edge++) {
            reach(successors.target(edge), mode);
        }
        if (flow.unknown.get(chunk.section()) && (chunk.jumpsThroughPointer() || chunk.flow() == Flow.RETURN)) {
            Section section = program.section(chunk.section());
            IntStream.range(section.first(), section.end()).forEach(any -> reach(any, mode));
        }
        if (outer.get(point) && flow.leavesRoutine(point)) {
            returnFrom(point);
        }
    }

    /** Goes on after every call whose routine may end at a point. */
    private void returnFrom(int exit) {
        var back = new IntList();
        back.add(exit);
        while (!back.isEmpty()) {
            int point = back.pop();
            for (int edge = flow.predecessors.first(point); edge < flow.predecessors.end(point); edge++) {
                int before = flow.predecessors.target(edge);
                if (program.chunk(before).flow() == Flow.CALL && before + 1 != point) {
                    reach(before + 1, outer);
                } else if (!searched.get(before)) {
                    searched.set(before);
                    back.add(before);
                }
            }
        }
    }

    private boolean callPasses(int call) {
        for (int edge = flow.calls.first(call); edge < flow.calls.end(call); edge++) {
            if (passes.get(flow.calls.target(edge))) {
                return true;
            }
        }
        return flow.isBlind(call);
    }

    private void markPassing() {
        var back = new IntList();
        for (int point = 0; point < program.pointCount(); point++) {
            if (flow.leavesRoutine(point) && !freedAt.get(point)) {
                passes.set(point);
                back.add(point);
            }
        }
        while (!back.isEmpty()) {
            int point = back.pop();
            for (int edge = flow.predecessors.first(point); edge < flow.predecessors.end(point); edge++) {
                int before = flow.predecessors.target(edge);
                boolean isOpen = !passes.get(before)
                        && !freedAt.get(before)
                        && !freedAfter.get(before)
                        && !crossings.containsKey(before);
                if (isOpen
                        && (program.chunk(before).flow() != Flow.CALL
                                || (passes.get(before + 1) && callPasses(before)))) {
                    passes.set(before);
                    back.add(before);
                }
            }
        }
    }
}
