package playfield.assembler.timing;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import playfield.assembler.cpu.Flow;
import playfield.assembler.model.Chunk;
import playfield.assembler.timing.Ways.Way;

/** The slowest of the ways from one point to a goal. Ways that never come to the goal do not count. */
final class SlowestPath {
    private static final int MAX_CALL_DEPTH = 128;

    /** Nested calls can double a count at each level, so it stops here. */
    private static final long HUGE = 1L << 40;

    private final Ways ways;
    private final int goal;
    private final Calls calls;

    /** The first step of the slowest way from each point that leads to the goal. */
    private final Map<Integer, Step> steps = new HashMap<>();

    private record Step(int to, long cyclesLeft) {}

    private record Visit(int point, List<Way> ways, Iterator<Way> untried) {}

    private record Loop(int from, int to) {}

    /** What each routine costs, and which are still being worked out. */
    private record Calls(Map<Integer, Long> cycles, Set<Integer> open) {}

    private SlowestPath(Ways ways, int start, int goal, Calls calls) throws Unbounded {
        this.ways = ways;
        this.goal = goal;
        this.calls = calls;
        search(start);
    }

    /** A goal at the end of a Section stands for every way out of the code too. The two points may be the same. */
    static SlowestPath between(Ways ways, int start, int goal) throws Unbounded {
        return new SlowestPath(ways, start, goal, new Calls(new HashMap<>(), new HashSet<>()));
    }

    /** The cycles from a point to the goal, or -1 if no way leads there. */
    long cyclesFrom(int point) {
        Step step = steps.get(point);
        return step == null ? -1 : step.cyclesLeft;
    }

    /** The conditional branches that are taken on the way. */
    List<Integer> branchesTakenFrom(int start) {
        List<Integer> taken = new ArrayList<>();
        int point = start;
        do {
            int next = requireNonNull(steps.get(point)).to;
            if (ways.chunk(point).flow() == Flow.BRANCH && next != point + 1) {
                taken.add(point);
            }
            point = next;
        } while (!isGoal(point));
        return taken;
    }

    private void search(int start) throws Unbounded {
        Deque<Visit> path = new ArrayDeque<>(List.of(visit(start)));
        Map<Integer, Boolean> finished = new HashMap<>(Map.of(start, false));
        List<Loop> loops = new ArrayList<>();
        while (!path.isEmpty()) {
            Visit visit = path.element();
            if (!visit.untried.hasNext()) {
                choose(path.pop());
                finished.put(visit.point, true);
                continue;
            }
            int to = visit.untried.next().to();
            if (to == Ways.OUTSIDE && goal == Ways.RETURN) {
                throw new Unbounded(visit.point, "the routine leaves the program's own code here");
            } else if (to >= 0 && !isGoal(to)) {
                Boolean seen = finished.putIfAbsent(to, false);
                if (seen == null) {
                    path.push(visit(to));
                } else if (!seen) {
                    loops.add(new Loop(visit.point, to));
                }
            }
        }
        for (Loop loop : loops) {
            if (steps.containsKey(loop.to)) {
                throw new Unbounded(loop.from, "this closes a loop; bound one round of it, from its label to the same");
            }
        }
    }

    private Visit visit(int point) throws Unbounded {
        List<Way> onward = ways.from(point);
        return new Visit(point, onward, onward.iterator());
    }

    private void choose(Visit visit) throws Unbounded {
        @Nullable Step slowest = null;
        for (Way way : visit.ways) {
            long after = isGoal(way.to()) ? 0 : cyclesFrom(way.to());
            if (after >= 0 && (slowest == null || after + way.cycles() > slowest.cyclesLeft)) {
                slowest = new Step(way.to(), after + way.cycles());
            }
        }
        if (slowest != null) {
            long called = ways.chunk(visit.point).flow() == Flow.CALL ? cyclesOfCall(visit.point) : 0;
            steps.put(visit.point, new Step(slowest.to, Math.min(HUGE, slowest.cyclesLeft + called)));
        }
    }

    private boolean isGoal(int to) {
        return to == goal || (to < 0 && goal >= 0 && ways.chunk(goal).kind() == Chunk.Kind.END);
    }

    private long cyclesOfCall(int call) throws Unbounded {
        int routine = ways.pointOf(ways.chunk(call).operand());
        Long known = calls.cycles.get(routine);
        if (known != null) {
            return known;
        } else if (routine < 0) {
            throw new Unbounded(call, "this calls code that is not the program's own");
        } else if (!calls.open.add(routine) || calls.open.size() > MAX_CALL_DEPTH) {
            throw new Unbounded(call, "this call is recursive, or over " + MAX_CALL_DEPTH + " deep");
        }
        long cycles = new SlowestPath(ways, routine, Ways.RETURN, calls).cyclesFrom(routine);
        if (cycles < 0) {
            throw new Unbounded(call, "this call never returns");
        }
        calls.open.remove(routine);
        calls.cycles.put(routine, cycles);
        return cycles;
    }
}
