package playfield.assembler.solve;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import playfield.assembler.machine.Pool;

/** Places items, pinned ones among them. The same items always give the same answer. */
public final class Solver {
    /** The steps for finding a layout. Saying why there is none gets as many again. */
    public static final long BUDGET = 200_000_000;

    /** Every pair of items is looked at. */
    public static final int MAX_ITEMS = 8192;

    private static final int SHARES_OF_EXPLANATION = 8;

    private final List<Item> given;

    /** The items with the pinned ones cut out of their pools, and only those clashes that can come about. */
    private final List<Item> items = new ArrayList<>();

    /** The sets of unpinned items that can get in each other's way. */
    private final List<List<Integer>> groups = new ArrayList<>();

    public Solver(List<Item> given) {
        this.given = given;
        var pinned = new BitSet();
        Map<Pool, BitSet> users = new HashMap<>();
        for (int index = 0; index < given.size(); index++) {
            Item item = given.get(index);
            pinned.set(index, item.isPinned());
            users.computeIfAbsent(item.pool(), absent -> new BitSet()).set(index, !item.isPinned() && item.size() > 0);
        }
        Map<Pool, BitSet> neighbours = new HashMap<>();
        Map<List<Object>, Pool> cut = new HashMap<>();
        for (Item item : given) {
            BitSet pins = both(item.clashes(), pinned);
            BitSet near = neighbours.computeIfAbsent(item.pool(), pool -> usersNear(pool, users));
            items.add(item.with(
                    cut.computeIfAbsent(List.of(item.pool(), pins), absent -> without(item.pool(), pins)),
                    item.size() == 0 ? new BitSet() : both(item.clashes(), near)));
        }
        var seen = (BitSet) pinned.clone();
        for (int first = seen.nextClearBit(0); first < given.size(); first = seen.nextClearBit(first)) {
            BitSet group = groupOf(first);
            groups.add(group.stream().boxed().toList());
            seen.or(group);
        }
    }

    private static BitSet both(BitSet first, BitSet second) {
        var both = (BitSet) first.clone();
        both.and(second);
        return both;
    }

    private static BitSet usersNear(Pool pool, Map<Pool, BitSet> users) {
        var near = new BitSet();
        users.forEach((other, indices) -> {
            if (other.ranges().stream().anyMatch(range -> pool.overlaps(range.first(), range.size()))) {
                near.or(indices);
            }
        });
        return near;
    }

    private Pool without(Pool pool, BitSet pins) {
        BitSet addresses = pool.addresses();
        pins.stream().mapToObj(given::get).forEach(pin -> addresses.clear(pin.at(), pin.at() + pin.size()));
        return Pool.of(addresses);
    }

    private BitSet groupOf(int first) {
        var group = new BitSet();
        var open = new BitSet();
        for (int index = first; index >= 0; index = open.nextSetBit(0)) {
            group.set(index);
            open.or(items.get(index).clashes());
            open.andNot(group);
        }
        return group;
    }

    /** Whether it takes no search to see that there is no layout: an item fits nowhere, or sizes add up to too much. */
    public boolean isPlainlyImpossible() {
        return groups.stream().map(this::only).anyMatch(some -> isPlainlyImpossible(some, Clique.among(some)));
    }

    private static boolean isPlainlyImpossible(List<Item> some, List<Clique> cliques) {
        return some.stream().anyMatch(item -> item.lowestFrom(0) < 0)
                || cliques.stream().anyMatch(clique -> clique.isOverfull(some));
    }

    /** Throws {@code CancellationException} once {@code cancelled} says true. */
    public Answer solve(long steps, BooleanSupplier cancelled) {
        var budget = new Budget(steps, cancelled);
        List<Integer> starts = new ArrayList<>(given.stream().map(Item::at).toList());
        for (List<Integer> group : groups) {
            Optional<List<Integer>> found = layout(only(group), budget);
            if (found.isEmpty()) {
                return budget.isSpent() ? new Answer.Undecided() : explain(group, new Budget(steps, cancelled));
            }
            for (int i = 0; i < group.size(); i++) {
                starts.set(group.get(i), found.get().get(i));
            }
        }
        return new Answer.Layout(List.copyOf(starts));
    }

    private static Optional<List<Integer>> layout(List<Item> some, Budget budget) {
        List<Clique> cliques = Clique.among(some);
        if (isPlainlyImpossible(some, cliques)) {
            return Optional.empty();
        }
        return Reordering.layout(some, budget.share(2)).or(() -> BottomUp.layout(some, cliques, budget));
    }

    /** Leaves out each item, the smallest first, that the rest are shown not to fit without. */
    private Answer explain(List<Integer> group, Budget budget) {
        List<Integer> core = new ArrayList<>(group);
        core.sort(Comparator.comparingInt(index -> items.get(index).size()));
        Budget forCore = budget.share(2);
        for (int stride = Integer.highestOneBit(core.size()); stride > 0; stride /= 2) {
            for (int at = 0; at + stride <= core.size() && !forCore.isSpent(); ) {
                List<Integer> rest = new ArrayList<>(core);
                rest.subList(at, at + stride).clear();
                Budget share = forCore.share(SHARES_OF_EXPLANATION);
                forCore.spend((long) rest.size() * rest.size());
                if (layout(only(rest), share).isEmpty() && !share.isSpent()) {
                    core = rest;
                } else {
                    at += stride;
                }
            }
        }
        Collections.reverse(core);
        return smallestCut(List.copyOf(core), budget);
    }

    private Answer smallestCut(List<Integer> core, Budget budget) {
        int toCut = -1;
        int fewest = Integer.MAX_VALUE;
        for (int i = 0; i < core.size(); i++) {
            List<Item> some = only(core);
            Item whole = some.get(i);
            int tooFew = 0;
            int enough = Math.min(fewest, whole.size());
            while (tooFew + 1 < enough && !budget.isSpent()) {
                int cut = (tooFew + enough) / 2;
                some.set(i, whole.cutTo(whole.size() - cut));
                budget.spend((long) some.size() * some.size());
                if (layout(some, budget.share(SHARES_OF_EXPLANATION)).isPresent()) {
                    toCut = core.get(i);
                    fewest = cut;
                    enough = cut;
                } else {
                    tooFew = cut;
                }
            }
            if (budget.isSpent()) {
                break;
            }
        }
        return new Answer.Conflict(core, toCut, toCut < 0 ? 0 : fewest);
    }

    /** Some of the items as a list of their own. */
    private List<Item> only(List<Integer> indices) {
        int[] chosen = indices.stream().mapToInt(index -> index).toArray();
        List<Item> some = new ArrayList<>();
        for (int index : chosen) {
            Item item = items.get(index);
            var clashes = new BitSet(chosen.length);
            for (int i = 0; i < chosen.length; i++) {
                if (item.clashes().get(chosen[i])) {
                    clashes.set(i);
                }
            }
            some.add(item.with(item.pool(), clashes));
        }
        return some;
    }
}
