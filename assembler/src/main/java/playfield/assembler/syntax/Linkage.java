package playfield.assembler.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;
import playfield.assembler.source.Span;

/**
 * What a Module says about Slots, the driver and decoders.
 *
 * @param usesDriver whether it holds a {@code .with} or a use of a role
 */
public record Linkage(
        List<Slot> slots,
        List<Implementation> implementations,
        List<Role> roles,
        List<Decoder> decoders,
        boolean usesDriver) {
    /** A {@code .slot}, whose Label is that of its Cell. */
    public record Slot(Definition label, Span span, boolean isVector) {}

    /** An {@code .implements}. */
    public record Implementation(Span span, Expr.Name slot, Expr.Name label) {}

    /**
     * A {@code .driver}.
     *
     * @param macro null for {@code stream}
     */
    public record Role(Span word, @Nullable Span window, Expr.@Nullable Name macro) {}

    /** A {@code .transform}. */
    public record Decoder(Span format, Expr.Name label) {}
}
