package playfield.assembler.place;

import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import playfield.assembler.access.ReadOnly;
import playfield.assembler.machine.Pool;
import playfield.assembler.machine.Region;
import playfield.assembler.machine.Target;
import playfield.assembler.model.Section;

/** Which memory each piece may be placed in. */
final class Pools {
    final Pool zeroPage;
    final Pool general;
    final Pool rom;
    final Pool spare;
    private final Pool preferred;
    private final ReadOnly readOnly;

    Pools(Target target, ReadOnly readOnly) {
        this.readOnly = readOnly;
        zeroPage = target.zeroPagePool();
        general = target.generalPool();
        rom = target.romPool();
        spare = target.sparePool();
        preferred = withoutSpare(general);
    }

    /** The pool that a piece belongs to, before any {@code in} narrows it. */
    Pool home(Piece piece) {
        return piece.isZeroPage() ? zeroPage : rom.size() > 0 && obstacle(piece) == null ? rom : general;
    }

    /** The pools to try, best first. */
    List<Pool> choices(Piece piece) {
        Pool home = home(piece);
        BitSet allowed = null;
        for (Section member : piece.members()) {
            List<Region> regions = member.placement().regions();
            if (!regions.isEmpty()) {
                allowed = allowed != null ? allowed : anywhere(piece, home);
                allowed.and(addresses(regions));
            }
        }
        if (allowed != null) {
            return List.of(withoutSpare(Pool.of(allowed)), Pool.of(allowed));
        }
        return home.equals(general) ? List.of(preferred, general) : List.of(home);
    }

    /** What could go in ROM may be asked into RAM. */
    private BitSet anywhere(Piece piece, Pool home) {
        BitSet addresses = home.addresses();
        if (!piece.isZeroPage()) {
            addresses.or(general.addresses());
        }
        return addresses;
    }

    static BitSet addresses(List<Region> regions) {
        var addresses = new BitSet();
        for (Region region : regions) {
            addresses.set(region.range().first(), region.range().last() + 1);
        }
        return addresses;
    }

    private Pool withoutSpare(Pool pool) {
        BitSet addresses = pool.addresses();
        addresses.andNot(spare.addresses());
        return Pool.of(addresses);
    }

    /** Why a piece needs RAM, or null if ROM will do. */
    ReadOnly.@Nullable Obstacle obstacle(Piece piece) {
        for (Section member : piece.members()) {
            ReadOnly.Obstacle obstacle = readOnly.obstacle(member);
            if (obstacle != null) {
                return obstacle;
            }
        }
        return null;
    }
}
