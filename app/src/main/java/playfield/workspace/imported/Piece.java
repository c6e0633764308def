package playfield.workspace.imported;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import playfield.assembler.result.Expansion;
import playfield.assembler.source.Span;

/**
 * The memory that one line of source came to.
 *
 * @param segment the segment that loads it, or {@link #RESERVED}
 * @param stored where it is loaded
 * @param address where it runs, which differs for code that the program moves
 * @param mayBeCode false if the source says that it is data
 */
record Piece(
        int segment,
        int stored,
        int address,
        int size,
        Span span,
        @Nullable Expansion expansion,
        boolean mayBeCode) {
    static final int RESERVED = -1;

    static Piece reservation(int address, int size, Span span) {
        return new Piece(RESERVED, address, address, size, span, null, false);
    }

    /** Whether another piece is more of the same line, straight after this one. */
    boolean runsInto(Piece next) {
        return segment == next.segment
                && stored + size == next.stored
                && address + size == next.address
                && span.equals(next.span)
                && Objects.equals(expansion, next.expansion)
                && mayBeCode == next.mayBeCode;
    }

    Piece resized(int newSize) {
        return new Piece(segment, stored, address, newSize, span, expansion, mayBeCode);
    }
}
