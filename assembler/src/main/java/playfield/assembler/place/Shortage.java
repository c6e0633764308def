package playfield.assembler.place;

import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import playfield.assembler.access.ReadOnly;
import playfield.assembler.finding.Code;
import playfield.assembler.finding.Findings;
import playfield.assembler.machine.Pool;
import playfield.assembler.machine.Range;
import playfield.assembler.source.Notation;

/** Says why pieces found no room. */
final class Shortage {
    private static final int LARGEST_SHOWN = 3;

    private final Pools pools;
    private final Occupancy occupancy;
    private final Findings findings;

    Shortage(Pools pools, Occupancy occupancy, Findings findings) {
        this.pools = pools;
        this.occupancy = occupancy;
        this.findings = findings;
    }

    void report(List<Piece> all, List<Piece> homeless) {
        report(all, homeless, pools.zeroPage, Code.ZERO_PAGE_FULL, "the zero page", Piece::isZeroPage);
        report(all, homeless, pools.rom, Code.ROM_FULL, "the ROM", this::goesInRom);
        report(
                all,
                homeless,
                pools.general,
                Code.MEMORY_FULL,
                "memory",
                piece -> !piece.isZeroPage() && !goesInRom(piece));
    }

    private boolean goesInRom(Piece piece) {
        return pools.rom.size() > 0 && pools.home(piece).equals(pools.rom);
    }

    private void report(
            List<Piece> all, List<Piece> homeless, Pool pool, Code code, String name, Predicate<Piece> belongs) {
        Predicate<Piece> isTooLarge = piece -> piece.size() > largest(pool);
        homeless.stream().filter(belongs.and(isTooLarge)).forEach(this::reportNoGap);
        List<Piece> left =
                homeless.stream().filter(belongs.and(isTooLarge.negate())).toList();
        long lacking = left.stream().mapToLong(Piece::size).sum()
                - occupancy.free(pool).size();
        if (lacking <= 0) {
            left.forEach(this::reportNoGap);
            return;
        }
        Findings.Draft draft = findings.report(
                code,
                left.get(0).head().span(),
                name + " is " + Notation.count(lacking, "byte")
                        + " short: it has " + pool.size() + ", and there is no room left for "
                        + left.get(0).title()
                        + (left.size() > 1 ? " and " + (left.size() - 1) + " more" : ""));
        all.stream()
                .filter(piece -> belongs.test(piece) && !piece.head().isPinned())
                .sorted(Comparator.comparingInt((Piece piece) -> piece.size()).reversed())
                .limit(LARGEST_SHOWN)
                .forEach(piece -> draft.note(
                        piece.title() + " is among the largest", piece.head().span()));
    }

    private static int largest(Pool pool) {
        return pool.ranges().stream().mapToInt(Range::size).max().orElse(0);
    }

    private void reportNoGap(Piece piece) {
        String reason = "";
        if (findings.wantsHints()) {
            List<Pool> choices = pools.choices(piece);
            Pool pool = choices.get(choices.size() - 1);
            int largest = largest(occupancy.free(pool));
            reason = pool.size() == 0
                    ? ": the Target has no memory of the sort that it needs"
                    : largest < piece.size()
                            ? ": the largest gap left has " + Notation.count(largest, "byte")
                            : ": no gap left meets its `align` and `within`";
        }
        Findings.Draft draft = findings.report(
                piece.isZeroPage() ? Code.BEYOND_ZERO_PAGE : Code.FITS_NOWHERE,
                piece.head().span(),
                piece.title() + " fits nowhere" + reason);
        ReadOnly.Obstacle obstacle = pools.obstacle(piece);
        if (obstacle != null && pools.rom.size() > 0) {
            draft.note("it cannot go in ROM, because " + obstacle.reason(), obstacle.span());
        }
    }
}
