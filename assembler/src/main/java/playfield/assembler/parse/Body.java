package playfield.assembler.parse;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import playfield.assembler.result.SectionInfo;
import playfield.assembler.source.Span;
import playfield.assembler.syntax.Expr;
import playfield.assembler.syntax.ModuleSyntax;
import playfield.assembler.syntax.Parameters;
import playfield.assembler.syntax.SectionSyntax;
import playfield.assembler.syntax.Statement;

/** A Section or a macro while it is being read. */
final class Body {
    /** The Section's place in its Module, or -1 for a macro. */
    final int section;

    final Span span;
    final List<Statement> statements = new ArrayList<>();
    final List<SectionSyntax.DeclaredSize> declared = new ArrayList<>(0);
    SectionInfo.Kind kind = SectionInfo.Kind.SECTION;
    SectionSyntax.Attributes attributes = SectionSyntax.Attributes.plain(false, false);
    Parameters parameters = Parameters.NONE;
    String name = "";
    Expr.@Nullable Name then;
    /** The Section whose stored bytes this one makes room for. */
    @Nullable
    Body original;

    int end;
    int slots;

    Body(int section, Span span) {
        this.section = section;
        this.span = span;
        this.end = span.end();
    }

    boolean isMacro() {
        return section < 0;
    }

    SectionSyntax toSection() {
        Span extent = span.file().span(span.start(), end);
        return new SectionSyntax(
                kind,
                original == null ? name : original.name + ".stored",
                span,
                extent,
                attributes,
                List.copyOf(statements),
                then,
                List.copyOf(declared));
    }

    ModuleSyntax.Macro toMacro() {
        return new ModuleSyntax.Macro(parameters, List.copyOf(statements), slots);
    }
}
