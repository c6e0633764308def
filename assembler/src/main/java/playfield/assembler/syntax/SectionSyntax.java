package playfield.assembler.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;
import playfield.assembler.result.SectionInfo;
import playfield.assembler.source.Span;

/**
 * A Section, a Proc or a Temporary.
 *
 * @param name its first Label
 * @param span the line that opens it
 * @param extent all of its text
 * @param then the Proc that it runs into
 * @param declared the sizes that {@code .declare} lines ask of it
 */
public record SectionSyntax(
        SectionInfo.Kind kind,
        String name,
        Span span,
        Span extent,
        Attributes attributes,
        List<Statement> body,
        Expr.@Nullable Name then,
        List<DeclaredSize> declared) {
    /**
     * What the opening line says.
     *
     * @param regions the names after {@code in}
     * @param type the name after {@code as}
     * @param under the name after {@code under}
     * @param exempt whether its 1802 instructions stay as they are written
     * @param pc the 1802 register that it is declared to run on, or -1
     */
    public record Attributes(
            boolean zeroPage,
            @Nullable Expr at,
            @Nullable Expr align,
            @Nullable Expr within,
            boolean root,
            boolean temporary,
            boolean readonly,
            boolean movable,
            List<Span> regions,
            Expr.@Nullable Name type,
            Storage storage,
            @Nullable Span under,
            boolean exempt,
            int pc) {
        private static final List<Attributes> PLAIN =
                List.of(with(false, false), with(false, true), with(true, false), with(true, true));

        public static Attributes plain(boolean zeroPage, boolean temporary) {
            return PLAIN.get((zeroPage ? 2 : 0) + (temporary ? 1 : 0));
        }

        private static Attributes with(boolean zeroPage, boolean temporary) {
            return new Attributes(
                    zeroPage,
                    null,
                    null,
                    null,
                    false,
                    temporary,
                    false,
                    false,
                    List.of(),
                    null,
                    Storage.IN_PLACE,
                    null,
                    false,
                    -1);
        }

        public static Attributes ofCopyIn(Span region) {
            return new Attributes(
                    false,
                    null,
                    null,
                    null,
                    false,
                    false,
                    false,
                    false,
                    List.of(region),
                    null,
                    Storage.COPY,
                    null,
                    false,
                    -1);
        }
    }

    /** Where a Section's bytes are until the program runs. */
    public enum Storage {
        IN_PLACE,
        /** It is {@code stored in} a Region, in the room that the next Section holds. */
        ELSEWHERE,
        /** It is the room for the bytes of the Section before it. */
        COPY
    }

    /**
     * The size that one {@code .declare} asks for.
     *
     * @param byPlace whether a place such as {@code am} asks for it, and not a type
     */
    public record DeclaredSize(Span span, long bytes, boolean byPlace) {}
}
