package playfield.assembler.place;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import playfield.assembler.access.ReadOnly;
import playfield.assembler.finding.Code;
import playfield.assembler.finding.Findings;
import playfield.assembler.machine.Pool;
import playfield.assembler.machine.Range;
import playfield.assembler.model.Cancellation;
import playfield.assembler.model.Program;
import playfield.assembler.model.Section;
import playfield.assembler.prune.Pruning;
import playfield.assembler.result.PhaseSet;
import playfield.assembler.size.Sizes;
import playfield.assembler.source.Notation;
import playfield.assembler.trace.Footprint;
import playfield.assembler.trace.Trace;

/** The Place pass: the pinned pieces first, then each other at the lowest address that will do, in Project order. */
public final class Placer {
    private final Program program;
    private final Sizes sizes;
    private final Trace trace;
    private final Findings findings;
    private final Pools pools;
    private final Pins pins;
    private final Occupancy occupancy = new Occupancy();
    private final int[] addresses;

    private Placer(Program program, Sizes sizes, Trace trace, ReadOnly readOnly, Findings findings) {
        this.program = program;
        this.sizes = sizes;
        this.trace = trace;
        this.findings = findings;
        pools = new Pools(program.target(), readOnly);
        pins = new Pins(program.target(), pools, readOnly, findings);
        addresses = new int[program.sections().size()];
        Arrays.fill(addresses, -1);
    }

    /** A piece that finds no place is reported and left out, and the rest are still placed. */
    public static Addresses place(
            Program program,
            Pruning pruning,
            Sizes sizes,
            Trace trace,
            ReadOnly readOnly,
            Findings findings,
            Cancellation cancellation) {
        var placer = new Placer(program, sizes, trace, readOnly, findings);
        placer.placeAll(Piece.all(program, pruning, sizes), cancellation);
        return new Addresses(
                program,
                sizes,
                placer.addresses,
                new int[0],
                program.sections().stream().map(program::phases).toArray(PhaseSet[]::new));
    }

    private void placeAll(List<Piece> pieces, Cancellation cancellation) {
        for (Piece piece : pieces) {
            if (piece.head().isPinned() && pins.isPossible(piece)) {
                pin(piece);
            }
        }
        List<Piece> homeless = new ArrayList<>();
        for (Piece piece : pieces) {
            cancellation.check();
            if (!piece.head().isPinned() && pins.isPossible(piece) && !fit(piece)) {
                homeless.add(piece);
            }
        }
        if (!homeless.isEmpty()) {
            new Shortage(pools, occupancy, findings).report(pieces, homeless);
        }
    }

    private void pin(Piece piece) {
        pins.check(piece);
        int at = piece.head().placement().at();
        Footprint footprint = trace.footprint(piece.head().index());
        int obstacle = occupancy.obstacle(at, piece.size(), footprint);
        if (obstacle < 0) {
            put(piece, at, footprint);
            return;
        }
        Findings.Draft draft = findings.report(
                Code.PINS_COLLIDE,
                piece.head().span(),
                piece.title() + " is pinned over " + Notation.address(obstacle)
                        + ", which another pinned Section takes");
        for (int other = 0; other < addresses.length && findings.wantsHints(); other++) {
            Section section = program.section(other);
            if (addresses[other] >= 0
                    && addresses[other] <= obstacle
                    && obstacle < addresses[other] + sizes.size(section)) {
                draft.note(
                        "`" + section.name() + "` takes "
                                + new Range(addresses[other], addresses[other] + sizes.size(section) - 1),
                        section.span());
                break;
            }
        }
    }

    private boolean fit(Piece piece) {
        Footprint footprint = trace.footprint(piece.head().index());
        for (Pool pool : pools.choices(piece)) {
            int at = occupancy.firstFit(piece, footprint, pool);
            if (at >= 0) {
                put(piece, at, footprint);
                return true;
            }
        }
        return false;
    }

    private void put(Piece piece, int at, @Nullable Footprint footprint) {
        occupancy.take(at, piece.size(), footprint);
        for (int member = 0; member < piece.members().size(); member++) {
            addresses[piece.members().get(member).index()] =
                    at + piece.offsets().get(member);
        }
        if (pools.spare.overlaps(at, piece.size())
                && (!piece.head().isPinned() || piece.head().hasBytes())) {
            findings.report(
                    Code.IN_SPARE_MEMORY,
                    piece.head().span(),
                    piece.title() + " lies at " + new Range(at, at + piece.size() - 1)
                            + ", over memory that the machine is using when the program starts, such as the OS's screen");
        }
    }
}
