package playfield.assembler.place;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import playfield.assembler.machine.Pool;
import playfield.assembler.machine.Target;
import playfield.assembler.model.Section;

/** What is taken in every Phase and Bank. */
final class Memory {
    private final Map<Integer, Occupancy> spaces = new HashMap<>();
    private final Map<BitSet, List<Occupancy>> groups = new HashMap<>();
    /** Memory only fills, so the search for a shape goes on from where the last one ended, and not through every hole. */
    private final Map<List<Object>, Integer> searched = new HashMap<>();

    private List<Occupancy> of(BitSet numbers) {
        return groups.computeIfAbsent(
                numbers,
                absent -> numbers.stream()
                        .mapToObj(space -> spaces.computeIfAbsent(space, fresh -> new Occupancy()))
                        .toList());
    }

    /** The lowest start in a pool at which a piece fits, or -1. */
    int firstFit(Demand demand, Pool pool) {
        Piece piece = demand.piece();
        if (demand.footprint() != null || piece.members().size() > 1) {
            return search(demand, pool, 0);
        }
        Section.Placement placement = piece.head().placement();
        List<Object> shape = List.of(pool, demand.spaces(), piece.size(), placement.align(), placement.within());
        int found = search(demand, pool, searched.getOrDefault(shape, 0));
        searched.put(shape, found < 0 ? Target.MEMORY_SIZE : found);
        return found;
    }

    /** Asks each space in turn for its first fit from the last answer up, until they agree. */
    private int search(Demand demand, Pool pool, int from) {
        List<Occupancy> all = of(demand.spaces());
        int start = from;
        for (int turn = 0, agreed = 0; agreed < all.size() && start >= 0; turn++) {
            int found = all.get(turn % all.size()).search(demand.piece(), demand.footprint(), pool, start);
            agreed = found == start ? agreed + 1 : 1;
            start = found;
        }
        return start;
    }

    /** One of the bytes from a start that a piece cannot have, or -1. */
    int obstacle(Demand demand, BitSet numbers, int start) {
        for (Occupancy space : of(numbers)) {
            int obstacle = space.obstacle(start, demand.piece().size(), demand.footprint());
            if (obstacle >= 0) {
                return obstacle;
            }
        }
        return -1;
    }

    void take(Demand demand, BitSet numbers, int start) {
        for (Occupancy space : of(numbers)) {
            space.take(start, demand.piece().size(), demand.footprint());
        }
    }

    /** What is left of a pool in all of some spaces. */
    Pool free(Pool pool, BitSet numbers) {
        Pool free = pool;
        for (Occupancy space : of(numbers)) {
            free = space.free(free);
        }
        return free;
    }
}
