package playfield.assembler.place;

import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import playfield.assembler.machine.Pool;
import playfield.assembler.machine.Target;

/** What is taken in every Phase and Bank. */
final class Memory {
    private final Map<Integer, Occupancy> spaces = new HashMap<>();
    /** By identity, as most pieces share one set of spaces. */
    private final IdentityHashMap<BitSet, Occupancy[]> groups = new IdentityHashMap<>();
    /** Memory only fills, so the search for a shape goes on from where the last one ended, and not through every hole. */
    private final Map<Shape, Shape> searched = new HashMap<>();

    /** All that decides where a lone Section fits. */
    private static final class Shape {
        private final Pool pool;
        private final BitSet spaces;
        private final int size;
        private final int align;
        private final int within;
        int searchedTo;

        Shape(Demand demand, Pool pool) {
            this.pool = pool;
            spaces = demand.spaces();
            size = demand.piece().size();
            align = demand.piece().head().placement().align();
            within = demand.piece().head().placement().within();
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Shape it
                    && size == it.size
                    && align == it.align
                    && within == it.within
                    && spaces.equals(it.spaces)
                    && pool.equals(it.pool);
        }

        @Override
        public int hashCode() {
            return ((size * 31 + align) * 31 + within) * 31 + spaces.hashCode();
        }
    }

    private Occupancy[] of(BitSet numbers) {
        Occupancy[] group = groups.get(numbers);
        if (group == null) {
            group = new Occupancy[numbers.cardinality()];
            for (int i = 0, space = -1; i < group.length; i++) {
                space = numbers.nextSetBit(space + 1);
                group[i] = spaces.computeIfAbsent(space, fresh -> new Occupancy());
            }
            groups.put(numbers, group);
        }
        return group;
    }

    /** The lowest start in a pool at which a piece fits, or -1. */
    int firstFit(Demand demand, Pool pool) {
        Piece piece = demand.piece();
        if (demand.footprint() != null || piece.members().size() > 1) {
            return search(demand, pool, 0);
        }
        Shape shape = searched.computeIfAbsent(new Shape(demand, pool), first -> first);
        int found = search(demand, pool, shape.searchedTo);
        shape.searchedTo = found < 0 ? Target.MEMORY_SIZE : found;
        return found;
    }

    /** Asks each space in turn for its first fit from the last answer up, until they agree. */
    private int search(Demand demand, Pool pool, int from) {
        Occupancy[] all = of(demand.spaces());
        int start = from;
        for (int turn = 0, agreed = 0; agreed < all.length && start >= 0; turn++) {
            int found = all[turn % all.length].search(demand.piece(), demand.footprint(), pool, start);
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
