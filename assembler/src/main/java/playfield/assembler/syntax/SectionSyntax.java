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
            Expr.@Nullable Name type) {
        public static Attributes plain(boolean zeroPage, boolean temporary) {
            return new Attributes(zeroPage, null, null, null, false, temporary, false, false, List.of(), null);
        }
    }

    /**
     * The size that one {@code .declare} asks for.
     *
     * @param byPlace whether a place such as {@code am} asks for it, and not a type
     */
    public record DeclaredSize(Span span, long bytes, boolean byPlace) {}
}
