package playfield.assembler.solve;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import playfield.assembler.machine.Pool;
import playfield.assembler.machine.Range;

/** Items of which no two may overlap, and a pool that holds all their pools. Their sizes must add up to no more than its. */
record Clique(List<Integer> members, Pool pool) {
    private static final int MAX_GROWN = 64;

    /** Some large cliques, grown from the largest items down. For a program, they come to its Phases. */
    static List<Clique> among(List<Item> items) {
        List<Integer> largestFirst = IntStream.range(0, items.size())
                .boxed()
                .sorted(Comparator.comparingInt(index -> -items.get(index).size()))
                .toList();
        List<Clique> cliques = new ArrayList<>();
        var covered = new BitSet();
        int grown = 0;
        for (int seed : largestFirst) {
            if (!covered.get(seed) && grown++ < MAX_GROWN) {
                List<Integer> members = grow(seed, items, largestFirst);
                members.forEach(covered::set);
                cliques.addAll(byPool(members, items));
            }
        }
        return cliques;
    }

    private static List<Integer> grow(int seed, List<Item> items, List<Integer> order) {
        List<Integer> members = new ArrayList<>(List.of(seed));
        var open = (BitSet) items.get(seed).clashes().clone();
        for (int index : order) {
            if (open.get(index)) {
                members.add(index);
                open.and(items.get(index).clashes());
            }
        }
        return members;
    }

    /** A clique for each pool, of the members that are confined to it, and one for all the pools together. */
    private static List<Clique> byPool(List<Integer> members, List<Item> items) {
        Map<Pool, BitSet> addresses = new LinkedHashMap<>();
        var all = new BitSet();
        for (int member : members) {
            addresses.computeIfAbsent(items.get(member).pool(), Pool::addresses);
        }
        addresses.values().forEach(all::or);
        addresses.put(Pool.of(all), all);
        List<Clique> cliques = new ArrayList<>();
        addresses.forEach((pool, outer) -> {
            Set<Pool> inside = new HashSet<>();
            addresses.forEach((other, inner) -> {
                var beyond = (BitSet) inner.clone();
                beyond.andNot(outer);
                if (beyond.isEmpty()) {
                    inside.add(other);
                }
            });
            cliques.add(new Clique(
                    members.stream()
                            .filter(member -> inside.contains(items.get(member).pool()))
                            .toList(),
                    pool));
        });
        return cliques;
    }

    boolean isOverfull(List<Item> items) {
        return members.stream().mapToLong(member -> items.get(member).size()).sum() > pool.size();
    }

    int roomFrom(int address) {
        int room = 0;
        for (Range range : pool.ranges()) {
            room += Math.max(0, range.last() + 1 - Math.max(address, range.first()));
        }
        return room;
    }
}
