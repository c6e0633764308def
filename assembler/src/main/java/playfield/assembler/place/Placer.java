package playfield.assembler.place;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import playfield.assembler.access.ReadOnly;
import playfield.assembler.finding.Code;
import playfield.assembler.finding.Findings;
import playfield.assembler.machine.Pool;
import playfield.assembler.machine.Range;
import playfield.assembler.machine.Window;
import playfield.assembler.model.Cancellation;
import playfield.assembler.model.Program;
import playfield.assembler.model.Section;
import playfield.assembler.phase.Residence;
import playfield.assembler.prune.Pruning;
import playfield.assembler.size.Sizes;
import playfield.assembler.source.Notation;
import playfield.assembler.trace.Trace;
import playfield.assembler.work.Work;

/**
 * The Place pass: the pinned pieces first, then each other at the lowest address that will do. They go in Project order,
 * except that those with less choice go first: those kept out of a Window, and those that are in more Phases. If one is
 * left over, the solver places them all afresh.
 */
public final class Placer {
    private final Program program;
    private final Sizes sizes;
    private final Residence residence;
    private final Findings findings;
    private final Pools pools;
    private final Pins pins;
    private final Spaces spaces;
    private final Memory memory = new Memory();
    private final int[] addresses;

    /** What the passes before Size and Place know of the Sections. */
    public record Facts(Pruning pruning, Trace trace, ReadOnly readOnly, Residence residence) {}

    private Placer(Program program, Sizes sizes, Facts facts, int[] paneStates, Findings findings) {
        this.program = program;
        this.sizes = sizes;
        this.residence = facts.residence;
        this.findings = findings;
        pools = new Pools(program, facts.readOnly, residence);
        pins = new Pins(program.target(), pools, facts.readOnly, findings);
        spaces = new Spaces(program, residence, paneStates);
        addresses = new int[program.sections().size()];
        Arrays.fill(addresses, -1);
    }

    /** A piece that finds no place is reported and left out, and the rest are still placed. */
    public static Addresses place(
            Program program, Sizes sizes, Facts facts, Work work, Findings findings, Cancellation cancellation) {
        List<Piece> pieces = Piece.all(program, facts.pruning, sizes);
        int[] paneStates = PaneStates.choose(program.banking(), pieces, findings);
        var placer = new Placer(program, sizes, facts, paneStates, findings);
        List<Demand> demands = new ArrayList<>(pieces.size());
        for (Piece piece : pieces) {
            int pane = piece.head().placement().pane();
            if (pane < 0 || paneStates[pane] != Window.NO_STATE) {
                demands.add(placer.demand(piece, facts.trace));
            }
        }
        placer.placeAll(demands, work, cancellation);
        return new Addresses(program, sizes, placer.addresses, paneStates, facts.residence, Map.of());
    }

    private Demand demand(Piece piece, Trace trace) {
        List<Pool> choices = pools.choices(piece);
        return new Demand(
                piece,
                choices,
                spaces.of(piece),
                trace.footprint(piece.head().index()),
                pools.mayLieInRom(piece, choices));
    }

    private void placeAll(List<Demand> demands, Work work, Cancellation cancellation) {
        List<Demand> possible = new ArrayList<>(demands.size());
        List<Demand> free = new ArrayList<>(demands.size());
        for (Demand demand : demands) {
            if (!demand.piece().head().isPinned()) {
                free.add(demand);
            } else if (pins.isPossible(demand.piece())) {
                pin(demand);
                possible.add(demand);
            }
        }
        if (program.phasing().count() > 1 || program.links().driven() > 0) {
            free.sort(Comparator.comparingInt(this::urgency).reversed());
        }
        List<Demand> homeless = new ArrayList<>();
        for (Demand demand : free) {
            cancellation.check();
            if (pins.isPossible(demand.piece())) {
                possible.add(demand);
                if (!fit(demand)) {
                    homeless.add(demand);
                }
            }
        }
        if (!homeless.isEmpty()) {
            new SecondTry(possible, homeless.get(0), findings)
                    .starts(work, () -> new Shortage(program, pools, memory, findings).report(demands, homeless))
                    .ifPresent(starts -> {
                        for (int i = 0; i < possible.size(); i++) {
                            if (!possible.get(i).piece().head().isPinned()) {
                                address(possible.get(i).piece(), starts.get(i));
                            }
                        }
                    });
        }
        possible.forEach(demand -> warnOfSpare(demand.piece()));
    }

    private int urgency(Demand demand) {
        Section head = demand.piece().head();
        // The code that fills RAM from a cartridge has no other place than its ROM.
        int rank = demand.mayLieInRom() && program.links().runTime().contains(head.module())
                ? 2
                : residence.avoided(head).isEmpty() ? 0 : 1;
        return rank * (program.phasing().count() + 1) + residence.phases(head).size();
    }

    private void pin(Demand demand) {
        Piece piece = demand.piece();
        pins.check(piece);
        int at = piece.head().placement().at();
        int obstacle = memory.obstacle(demand, spacesAt(demand, at), at);
        if (obstacle < 0) {
            put(demand, at);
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
                    && obstacle < addresses[other] + sizes.size(section)
                    && section.placement().pane() == piece.head().placement().pane()
                    && residence.phases(section).intersects(residence.phases(piece.head()))) {
                draft.note(
                        "`" + section.name() + "` takes "
                                + new Range(addresses[other], addresses[other] + sizes.size(section) - 1),
                        section.span());
                break;
            }
        }
    }

    private boolean fit(Demand demand) {
        for (Pool pool : demand.pools()) {
            int at = memory.firstFit(demand, pool);
            if (at >= 0) {
                put(demand, at);
                return true;
            }
        }
        return false;
    }

    /** What lies in ROM is there in every Phase. */
    private BitSet spacesAt(Demand demand, int at) {
        return demand.piece().head().placement().pane() < 0
                        && pools.rom.overlaps(at, demand.piece().size())
                ? spaces.always()
                : demand.spaces();
    }

    private void put(Demand demand, int at) {
        memory.take(demand, spacesAt(demand, at), at);
        address(demand.piece(), at);
    }

    private void address(Piece piece, int at) {
        for (int member = 0; member < piece.members().size(); member++) {
            addresses[piece.members().get(member).index()] = at + piece.offset(member);
        }
    }

    private void warnOfSpare(Piece piece) {
        int at = addresses[piece.head().index()];
        if (at >= 0
                && pools.spare.overlaps(at, piece.size())
                && (!piece.head().isPinned() || piece.head().hasBytes())) {
            findings.report(
                    Code.IN_SPARE_MEMORY,
                    piece.head().span(),
                    piece.title() + " lies at " + new Range(at, at + piece.size() - 1)
                            + ", over memory that the machine is using when the program starts, such as the OS's screen");
        }
    }
}
