package playfield.assembler.place;

import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import playfield.assembler.machine.Pool;
import playfield.assembler.trace.Footprint;

/**
 * What one piece asks of memory: the placer's problem as plain data.
 *
 * @param pools where it may lie, best first
 * @param spaces the pairs of a Phase and a Bank in which its bytes are its own; see {@link Spaces}
 * @param footprint when a Temporary needs its memory; null for always
 * @param mayLieInRom whether a pool has ROM, whose bytes no other Phase can use
 */
record Demand(
        Piece piece,
        List<Pool> pools,
        BitSet spaces,
        @Nullable Footprint footprint,
        boolean mayLieInRom) {
    /** Whether two pieces may lie on one byte, wherever that is. */
    boolean mayOverlap(Demand other) {
        return (!spaces.intersects(other.spaces) && !(mayLieInRom && other.mayLieInRom))
                || (footprint != null && other.footprint != null && !footprint.clashesWith(other.footprint));
    }

    /** All the memory that it may lie in. */
    Pool anywhere() {
        var addresses = new BitSet();
        pools.forEach(pool -> addresses.or(pool.addresses()));
        return Pool.of(addresses);
    }
}
