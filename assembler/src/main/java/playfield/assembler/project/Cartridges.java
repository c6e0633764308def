package playfield.assembler.project;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import playfield.assembler.finding.Code;
import playfield.assembler.finding.Findings;
import playfield.assembler.lex.TokenKind;
import playfield.assembler.machine.Banking;
import playfield.assembler.machine.Board;
import playfield.assembler.machine.Region;
import playfield.assembler.machine.Storage;
import playfield.assembler.machine.Target;
import playfield.assembler.machine.Window;
import playfield.assembler.source.Span;

/** Matches a cartridge's board with the Target's memory. */
final class Cartridges {
    private Cartridges() {}

    static Board board(Document document, Span container) {
        if (!document.cursor.at(TokenKind.STRING)) {
            throw document.cursor.fail(
                    Code.BOARD_MISSING, container, "a cartridge names its board, as in `container car \"xegs128\"`");
        }
        Span site = document.cursor.span(document.cursor.peek());
        String word = document.string(Code.BOARD_MISSING, "");
        List<String> known = new ArrayList<>();
        for (Board board : Board.values()) {
            if (board.word().equals(word)) {
                return board;
            }
            known.add('"' + board.word() + '"');
        }
        throw document.unknownWord(Code.UNKNOWN_BOARD, site, "one of " + String.join(", ", known), known);
    }

    /** The board that a machine's file describes, for a Project that names no Container. */
    static Optional<Board> implied(Banking banking, List<Region> regions) {
        return Arrays.stream(Board.values())
                .filter(board -> board.banks() == banks(banking)
                        && regions.stream()
                                .anyMatch(region -> region.kind() == Region.Kind.ROM
                                        && region.range().equals(board.fixed())))
                .findFirst();
    }

    /** How many Banks the Window at $8000 shows; 0 if there is no such Window. */
    private static int banks(Banking banking) {
        for (Window window : banking.windows()) {
            if (window.memory().ranges().equals(List.of(Board.SWITCHED))
                    && window.views().size() == 1
                    && window.views().get(0).isBanks()) {
                return window.views().get(0).count();
            }
        }
        return 0;
    }

    static void check(Target target, @Nullable Span site, Findings findings) {
        Banking banking = target.banking();
        if (banking.board().isEmpty()) {
            findings.report(Code.BOARD_MISSING, site, "name the board, as in `container car \"xegs128\"`");
            return;
        }
        Board board = banking.board().get();
        String name = "the board `" + board.word() + "`";
        Storage storage = banking.storage();
        if (!target.romPool().ranges().equals(List.of(board.fixed()))) {
            findings.report(
                    Code.BOARD_ROM_DIFFERS,
                    site,
                    name + " has its fixed part at " + board.fixed() + ", which must be the Target's `rom` Region");
        } else if (board.banks() > 0 && banks(banking) == 0) {
            findings.report(
                    Code.BOARD_WINDOW_MISSING,
                    site,
                    name + " needs a Window at " + Board.SWITCHED + " that shows its Banks");
        } else if (board.banks() > 0 && banks(banking) != board.banks()) {
            findings.report(
                    Code.BOARD_BANKS_DIFFER,
                    site,
                    name + " has " + board.banks() + " Banks besides its fixed part, and the Target has "
                            + banks(banking));
        } else if (storage.exists()
                && (board.banks() == 0
                        || !storage.isBanked()
                        || storage.window() != banking.windowAt(Board.SWITCHED.first()))) {
            findings.report(
                    Code.STORAGE_OFF_BOARD,
                    site,
                    "a cartridge's storage is its own Banks, and " + name + " does not hold this storage");
        }
    }
}
