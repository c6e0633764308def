package playfield.assembler.solve;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.chocosolver.memory.IEnvironment;
import org.chocosolver.memory.IStateIntVector;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.Settings;
import org.chocosolver.solver.constraints.Constraint;
import org.chocosolver.solver.constraints.Propagator;
import org.chocosolver.solver.constraints.PropagatorPriority;
import org.chocosolver.solver.exception.ContradictionException;
import org.chocosolver.solver.search.strategy.Search;
import org.chocosolver.solver.variables.IntVar;
import org.chocosolver.util.ESat;
import playfield.assembler.machine.Target;

/**
 * The complete search, as a Choco constraint over the items' starts, together with its branching.
 *
 * <p>If there is a layout, there is one in which no item could move down. So memory is filled from the bottom, and each
 * choice either puts an item at the lowest start that it has left, or makes it wait until another has taken that room.
 */
final class BottomUp extends Propagator<IntVar> {
    private static final int PLACED = -1;

    /** What one choice costs Choco, beside our look at each item. */
    private static final int STEPS_OF_CHOICE = 200;

    private final List<Item> items;
    private final List<Clique> cliques;
    private final Budget budget;
    private final int[] order;
    private final int steps;

    /** By item: the last one before it that is just like it, and is placed first; or -1. */
    private final int[] twin;

    /** By item: the first one with the same pool and rivals. Plain neighbours of one kind stand largest first. */
    private final int[] kind;

    /** By item: its lowest start that nothing placed is in the way of, or {@link #PLACED}. */
    private final IStateIntVector lowest;

    /** By kind: the plain item that was placed last, or -1. */
    private final IStateIntVector lastOfKind;

    private int next = -1;

    private BottomUp(IntVar[] starts, List<Item> items, List<Clique> cliques, Budget budget) {
        super(starts, PropagatorPriority.LINEAR, false);
        this.items = items;
        this.cliques = cliques;
        this.budget = budget;
        order = Reordering.hardestFirst(items).stream().mapToInt(index -> index).toArray();
        steps = STEPS_OF_CHOICE
                + items.size()
                + cliques.stream().mapToInt(clique -> clique.members().size()).sum();
        twin = new int[items.size()];
        kind = new int[items.size()];
        IEnvironment trail = starts[0].getEnvironment();
        lowest = trail.makeIntVector(items.size(), 0);
        lastOfKind = trail.makeIntVector(items.size(), -1);
        Map<Item, Integer> twins = new HashMap<>();
        Map<List<Object>, Integer> kinds = new HashMap<>();
        for (int index : order) {
            Item item = items.get(index);
            var rivals = (BitSet) item.clashes().clone();
            rivals.set(index);
            twin[index] = Objects.requireNonNullElse(twins.put(item.with(item.pool(), rivals), index), -1);
            kind[index] = kinds.computeIfAbsent(List.of(item.pool(), rivals), absent -> index);
            lowest.set(index, item.lowestFrom(0));
        }
    }

    /** A start for each item, all of which fit when alone. Empty if there is none, or if the budget is then spent. */
    static Optional<List<Integer>> layout(List<Item> items, List<Clique> cliques, Budget budget) {
        var model = new Model(Settings.prod());
        // The bound lies beyond memory, so that only a choice ever fixes a start.
        IntVar[] starts = model.intVarArray(items.size(), 0, Target.MEMORY_SIZE + 1, true);
        var search = new BottomUp(starts, items, cliques, budget);
        model.post(new Constraint("layout", search));
        model.getSolver()
                .setSearch(
                        Search.intVarSearch(all -> search.next < 0 ? null : all[search.next], IntVar::getLB, starts));
        model.getSolver().addStopCriterion(budget::isSpent);
        return model.getSolver().solve()
                ? Optional.of(Arrays.stream(starts).map(IntVar::getValue).toList())
                : Optional.empty();
    }

    @Override
    public void propagate(int events) throws ContradictionException {
        budget.spend(steps);
        for (int index = 0; index < vars.length; index++) {
            if (vars[index].isInstantiated() && lowest.quickGet(index) != PLACED) {
                place(index);
            }
        }
        next = -1;
        int frontier = Integer.MAX_VALUE;
        int firstWaitingEnd = Integer.MAX_VALUE;
        for (int index : order) {
            int start = lowest.quickGet(index);
            if (start == PLACED || (twin[index] >= 0 && lowest.quickGet(twin[index]) != PLACED)) {
                continue;
            }
            vars[index].updateLowerBound(start, this);
            if (vars[index].getLB() > start || followsSmaller(index, start)) {
                firstWaitingEnd =
                        Math.min(firstWaitingEnd, start + items.get(index).size());
            } else if (start < frontier) {
                frontier = start;
                next = index;
            }
        }
        // Nothing more is placed below the frontier, so an item that waits for room there to be taken waits in vain.
        if (firstWaitingEnd != Integer.MAX_VALUE && firstWaitingEnd <= frontier) {
            fails();
        }
        if (next >= 0) {
            checkRoom(frontier);
        }
    }

    private void place(int index) throws ContradictionException {
        Item item = items.get(index);
        int start = vars[index].getValue();
        int end = start + item.size();
        lowest.quickSet(index, PLACED);
        if (item.isPlain()) {
            lastOfKind.quickSet(kind[index], index);
        }
        for (int other = item.clashes().nextSetBit(0);
                other >= 0;
                other = item.clashes().nextSetBit(other + 1)) {
            int from = lowest.quickGet(other);
            if (from != PLACED && from < end && from + items.get(other).size() > start) {
                int moved = items.get(other).lowestFrom(end);
                if (moved < 0) {
                    fails();
                }
                lowest.quickSet(other, moved);
            }
        }
    }

    private boolean followsSmaller(int index, int start) {
        int last = lastOfKind.quickGet(kind[index]);
        return last >= 0
                && items.get(index).isPlain()
                && items.get(last).size() < items.get(index).size()
                && vars[last].getValue() + items.get(last).size() == start;
    }

    private void checkRoom(int frontier) throws ContradictionException {
        for (Clique clique : cliques) {
            int needed = 0;
            for (int member : clique.members()) {
                int size = items.get(member).size();
                needed += lowest.quickGet(member) == PLACED
                        ? Math.max(0, vars[member].getValue() + size - frontier)
                        : size;
            }
            if (needed > clique.roomFrom(frontier)) {
                fails();
            }
        }
    }

    @Override
    public ESat isEntailed() {
        return isCompletelyInstantiated() ? ESat.TRUE : ESat.UNDEFINED;
    }
}
