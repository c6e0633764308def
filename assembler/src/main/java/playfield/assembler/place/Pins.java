package playfield.assembler.place;

import playfield.assembler.access.ReadOnly;
import playfield.assembler.finding.Code;
import playfield.assembler.finding.Findings;
import playfield.assembler.machine.Board;
import playfield.assembler.machine.Region;
import playfield.assembler.machine.Target;
import playfield.assembler.machine.Window;
import playfield.assembler.model.Section;
import playfield.assembler.source.Notation;

/** Checks what a piece's own attributes ask for, against each other and against the Target's Regions. */
final class Pins {
    private final Target target;
    private final Pools pools;
    private final ReadOnly readOnly;
    private final Findings findings;

    Pins(Target target, Pools pools, ReadOnly readOnly, Findings findings) {
        this.target = target;
        this.pools = pools;
        this.readOnly = readOnly;
        this.findings = findings;
    }

    /** Whether a piece could be placed if it were alone. */
    boolean isPossible(Piece piece) {
        for (int i = 0; i < piece.members().size(); i++) {
            Section member = piece.members().get(i);
            int within = member.placement().within();
            if (within > 0 && piece.size(i) > within) {
                findings.report(
                        Code.LARGER_THAN_WITHIN,
                        member.span(),
                        "`" + member.name() + "` has " + Notation.count(piece.size(i), "byte")
                                + ", so it cannot lie `within " + within + "`");
                return false;
            }
        }
        int pane = piece.head().placement().pane();
        if (pane >= 0
                && isRom(pane)
                && piece.members().stream()
                        .anyMatch(member -> readOnly.isWritten(member) || !(member.hasBytes() || member.isProc()))) {
            report(Code.PIN_IN_ROM, piece, "is in a Pane of the cartridge's ROM, and needs RAM");
        }
        int end = Math.max(0, piece.head().placement().at()) + piece.size();
        if (piece.isZeroPage()
                && (end > Target.ZERO_PAGE_SIZE || piece.head().placement().at() >= Target.ZERO_PAGE_SIZE)) {
            report(Code.BEYOND_ZERO_PAGE, piece, "would reach beyond $FF, where the zero page ends");
            return false;
        } else if (end > Target.MEMORY_SIZE) {
            report(Code.FITS_NOWHERE, piece, "would reach beyond $FFFF");
            return false;
        }
        return true;
    }

    void check(Piece piece) {
        Section.Placement placement = piece.head().placement();
        String at = Notation.address(placement.at());
        if (placement.at() % placement.align() != 0) {
            report(
                    Code.PIN_AGAINST_ALIGN,
                    piece,
                    "is pinned at " + at + ", which is no multiple of its `align " + placement.align() + "`");
        }
        int crossing = piece.firstCrossing(placement.at());
        if (crossing >= 0) {
            report(
                    Code.PIN_AGAINST_WITHIN,
                    piece,
                    "is pinned at " + at + ", where it crosses a boundary of its `within "
                            + piece.members().get(crossing).placement().within() + "`");
        }
        if (!placement.regions().isEmpty()
                && Pools.addresses(placement.regions()).nextClearBit(placement.at()) < placement.at() + piece.size()) {
            report(
                    Code.PIN_AGAINST_REGION,
                    piece,
                    "is pinned at " + at + ", which is not inside the Region that its `in` names");
        }
        if (placement.pane() < 0) {
            checkWindows(piece, placement.at());
            checkRegions(piece, placement.at());
            return;
        }
        Window window = target.banking().windowOf(placement.pane());
        if (window.memory().addresses().nextClearBit(placement.at()) < placement.at() + piece.size()) {
            report(
                    Code.PIN_OUTSIDE_WINDOW,
                    piece,
                    "is pinned at " + at + ", which is not inside its Pane's Window `" + window.name() + "`");
        }
    }

    private boolean isRom(int pane) {
        return target.banking().board().filter(board -> board.banks() > 0).isPresent()
                && target.banking().windowOf(pane).holds(Board.SWITCHED.first());
    }

    private void checkWindows(Piece piece, int at) {
        for (Window window : target.banking().windows()) {
            if (window.base() == Window.NO_STATE && window.memory().overlaps(at, piece.size())) {
                report(
                        Code.PIN_IN_WINDOW,
                        piece,
                        "is pinned in the Window `" + window.name() + "`, which shows only Panes");
            }
        }
    }

    private void checkRegions(Piece piece, int at) {
        Region closed = null;
        for (Region region : target.regions()) {
            if (region.kind().compareTo(closed == null ? Region.Kind.ROM : closed.kind()) > 0
                    && region.range().overlaps(at, piece.size())) {
                closed = region;
            }
        }
        ReadOnly.Obstacle obstacle = pools.obstacle(piece);
        if (closed != null) {
            boolean isRegister = closed.kind() == Region.Kind.REGISTER;
            report(
                            isRegister ? Code.PIN_ON_REGISTER : Code.PIN_IN_RESERVED,
                            piece,
                            "is pinned over `" + closed.title() + "`, which "
                                    + (isRegister ? "is hardware and not memory" : "the Target reserves"))
                    .note("the Region is declared here", closed.span());
        } else if (obstacle != null
                && pools.rom.overlaps(at, piece.size())
                && (piece.head().hasBytes() || readOnly.isWritten(piece.head()))) {
            report(Code.PIN_IN_ROM, piece, "is pinned in ROM, and needs RAM")
                    .note("this is because " + obstacle.reason(), obstacle.span());
        }
    }

    private Findings.Draft report(Code code, Piece piece, String fault) {
        return findings.report(code, piece.head().span(), piece.title() + " " + fault);
    }
}
