package playfield.assembler.place;

import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import playfield.assembler.access.ReadOnly;
import playfield.assembler.finding.Code;
import playfield.assembler.finding.Findings;
import playfield.assembler.machine.Pool;
import playfield.assembler.machine.Range;
import playfield.assembler.machine.Window;
import playfield.assembler.model.Program;
import playfield.assembler.project.Phasing;
import playfield.assembler.source.Notation;

/** Says why pieces found no room. */
final class Shortage {
    private static final int LARGEST_SHOWN = 3;

    private final Program program;
    private final Pools pools;
    private final Memory memory;
    private final Findings findings;

    Shortage(Program program, Pools pools, Memory memory, Findings findings) {
        this.program = program;
        this.pools = pools;
        this.memory = memory;
        this.findings = findings;
    }

    void report(List<Demand> all, List<Demand> homeless) {
        Predicate<Demand> isOrdinary = demand -> pane(demand) < 0;
        Predicate<Demand> isZeroPage = demand -> demand.piece().isZeroPage();
        report(all, homeless, pools.zeroPage, Code.ZERO_PAGE_FULL, "the zero page", isZeroPage);
        report(all, homeless, pools.rom, Code.ROM_FULL, "the ROM", isOrdinary.and(this::goesInRom));
        report(
                all,
                homeless,
                pools.general,
                Code.MEMORY_FULL,
                "memory",
                isOrdinary.and(isZeroPage.or(this::goesInRom).negate()));
        homeless.stream()
                .map(Shortage::pane)
                .filter(pane -> pane >= 0)
                .distinct()
                .forEach(pane -> report(
                        all,
                        homeless,
                        program.banking().windowOf(pane).memory(),
                        Code.PANE_FULL,
                        "the Bank of the Pane `"
                                + program.banking().panes().get(pane).name() + "`",
                        demand -> pane(demand) == pane));
    }

    private static int pane(Demand demand) {
        return demand.piece().head().placement().pane();
    }

    private boolean goesInRom(Demand demand) {
        return pools.rom.size() > 0
                && pools.home(demand.piece()).equals(pools.rom)
                && !pools.isLoadable(demand.piece());
    }

    private void report(
            List<Demand> all, List<Demand> homeless, Pool pool, Code code, String name, Predicate<Demand> belongs) {
        Predicate<Demand> isTooLarge =
                demand -> code != Code.PANE_FULL && demand.piece().size() > largest(pool);
        homeless.stream().filter(belongs.and(isTooLarge)).forEach(this::reportNoGap);
        List<Demand> left =
                homeless.stream().filter(belongs.and(isTooLarge.negate())).toList();
        var spaces = new BitSet();
        left.forEach(demand -> spaces.or(demand.spaces()));
        int tightest = spaces.stream()
                .boxed()
                .max(Comparator.comparingLong(space -> lacking(left, pool, space)))
                .orElse(-1);
        long lacking = tightest < 0 ? 0 : lacking(left, pool, tightest);
        if (lacking <= 0) {
            left.forEach(this::reportNoGap);
            return;
        }
        List<Piece> there = left.stream()
                .filter(demand -> demand.spaces().get(tightest))
                .map(Demand::piece)
                .toList();
        Phasing phasing = program.phasing();
        String when = phasing.count() == 1 || code == Code.PANE_FULL || code == Code.ROM_FULL
                ? ""
                : " in the Phase `" + phasing.get(tightest).name() + "`";
        Findings.Draft draft = findings.report(
                code,
                there.get(0).head().span(),
                name + " is " + Notation.count(lacking, "byte") + " short" + when + ": it has " + pool.size()
                        + ", and there is no room left for " + there.get(0).title()
                        + (there.size() > 1 ? " and " + (there.size() - 1) + " more" : ""));
        all.stream()
                .filter(demand -> belongs.test(demand)
                        && demand.spaces().get(tightest)
                        && !demand.piece().head().isPinned())
                .map(Demand::piece)
                .sorted(Comparator.comparingInt((Piece piece) -> piece.size()).reversed())
                .limit(LARGEST_SHOWN)
                .forEach(piece -> draft.note(
                        piece.title() + " is among the largest", piece.head().span()));
    }

    private long lacking(List<Demand> left, Pool pool, int space) {
        var one = new BitSet();
        one.set(space);
        return left.stream()
                        .filter(demand -> demand.spaces().get(space))
                        .mapToLong(demand -> demand.piece().size())
                        .sum()
                - memory.free(pool, one).size();
    }

    private static int largest(Pool pool) {
        return pool.ranges().stream().mapToInt(Range::size).max().orElse(0);
    }

    private void reportNoGap(Demand demand) {
        Piece piece = demand.piece();
        String reason = "";
        if (findings.wantsHints()) {
            Pool pool = demand.anywhere();
            int largest = largest(memory.free(pool, demand.spaces()));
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
        for (Window window : piece.isZeroPage() || pane(demand) >= 0 ? Set.<Window>of() : pools.avoided(piece)) {
            draft.note(
                    "it stays out of the Window `" + window.name() + "`, which is switched while it is loaded or used",
                    null);
        }
    }
}
