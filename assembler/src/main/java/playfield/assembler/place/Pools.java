package playfield.assembler.place;

import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import playfield.assembler.access.ReadOnly;
import playfield.assembler.machine.Pool;
import playfield.assembler.machine.Region;
import playfield.assembler.machine.Target;
import playfield.assembler.machine.Window;
import playfield.assembler.model.Program;
import playfield.assembler.model.Section;
import playfield.assembler.phase.Residence;
import playfield.assembler.project.RunTime;

/** Which memory each piece may be placed in. */
final class Pools {
    final Pool zeroPage;
    final Pool general;
    final Pool rom;
    final Pool spare;

    private final List<Pool> ordinary;
    private final Program program;
    private final ReadOnly readOnly;
    private final Residence residence;
    private final Map<Narrowing, List<Pool>> narrowed = new HashMap<>();

    private record Narrowing(List<Pool> pools, Set<Window> avoided) {}

    Pools(Program program, ReadOnly readOnly, Residence residence) {
        Target target = program.target();
        this.program = program;
        this.residence = residence;
        this.readOnly = readOnly;
        zeroPage = target.zeroPagePool();
        general = target.generalPool();
        rom = target.romPool();
        spare = target.sparePool();
        ordinary = List.of(withoutSpare(general), general);
    }

    /** The pool that a piece belongs to, before any {@code in} narrows it. */
    Pool home(Piece piece) {
        return piece.isZeroPage() ? zeroPage : !rom.ranges().isEmpty() && obstacle(piece) == null ? rom : general;
    }

    /** The pools to try, best first. */
    List<Pool> choices(Piece piece) {
        int pane = piece.head().placement().pane();
        if (pane >= 0) {
            return List.of(program.banking().windowOf(pane).memory());
        }
        Set<Window> avoided = avoided(piece);
        List<Pool> wanted = wanted(piece);
        return avoided.isEmpty() ? wanted : narrowed.computeIfAbsent(new Narrowing(wanted, avoided), Pools::narrow);
    }

    Set<Window> avoided(Piece piece) {
        if (program.links().driven() == 0) {
            return Set.of();
        }
        Set<Window> avoided = new LinkedHashSet<>();
        piece.members().forEach(member -> avoided.addAll(residence.avoided(member)));
        return avoided;
    }

    private static List<Pool> narrow(Narrowing narrowing) {
        return narrowing.pools.stream()
                .map(pool -> {
                    BitSet addresses = pool.addresses();
                    narrowing.avoided.forEach(
                            window -> addresses.andNot(window.memory().addresses()));
                    return Pool.of(addresses);
                })
                .toList();
    }

    boolean mayLieInRom(Piece piece, List<Pool> choices) {
        if (rom.ranges().isEmpty() || piece.head().placement().pane() >= 0) {
            return false;
        }
        return piece.head().isPinned()
                ? rom.overlaps(piece.head().placement().at(), piece.size())
                : choices.stream()
                        .flatMap(pool -> pool.ranges().stream())
                        .anyMatch(range -> rom.overlaps(range.first(), range.size()));
    }

    private List<Pool> wanted(Piece piece) {
        Pool home = home(piece);
        BitSet allowed = null;
        for (int i = 0; i < piece.members().size(); i++) {
            List<Region> regions = piece.members().get(i).placement().regions();
            if (!regions.isEmpty()) {
                allowed = allowed != null ? allowed : anywhere(piece, home);
                allowed.and(addresses(regions));
            }
        }
        if (allowed != null) {
            return List.of(withoutSpare(Pool.of(allowed)), Pool.of(allowed));
        }
        if (home.equals(rom) && isLoadable(piece)) {
            return List.of(rom, ordinary.get(0), general);
        }
        return home.equals(general) ? ordinary : List.of(home);
    }

    /** Whether a piece that ROM has no room for can run in RAM, from a cartridge's Banks. */
    boolean isLoadable(Piece piece) {
        return RunTime.hasColdStart(program.target())
                && !program.links().runTime().contains(piece.head().module());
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
