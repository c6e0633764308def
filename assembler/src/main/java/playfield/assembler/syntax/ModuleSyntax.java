package playfield.assembler.syntax;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import playfield.assembler.finding.Finding;
import playfield.assembler.source.SourceFile;
import playfield.assembler.source.Span;

/**
 * All that one file says.
 *
 * @param byName the definitions that a name can reach, by full name
 * @param uses every place that spells a name
 * @param namespaces the places that open each, by its full name
 * @param holders the names after {@code .root} and {@code .release}
 */
public record ModuleSyntax(
        SourceFile file,
        List<Definition> definitions,
        Map<String, Definition> byName,
        List<Reference> references,
        List<Expr.Name> uses,
        List<Export> exports,
        Map<String, List<Span>> namespaces,
        List<SectionSyntax> sections,
        List<Constant> constants,
        List<Macro> macros,
        List<CharacterSet> charsets,
        List<Assertion> assertions,
        List<CycleBound> cycleBounds,
        List<Result> results,
        List<Span> holders,
        List<Silence> silences,
        List<Origin> origins,
        Linkage linkage,
        List<Finding> findings) {
    public record Export(Definition definition, Span span) {}

    /**
     * A Constant's definition.
     *
     * @param firstUse where the names that its value uses start in {@link #uses}
     * @param useCount how many those are
     */
    public record Constant(Expr value, int firstUse, int useCount) {}

    /**
     * A macro's definition.
     *
     * @param slots how many parameters and labels it has, those of its cases included
     */
    public record Macro(Parameters parameters, List<Statement> body, int slots) {}

    /**
     * A Charset's definition.
     *
     * @param needs the names that its base, mask and runs use
     */
    public record CharacterSet(
            Expr.@Nullable Name base, @Nullable Expr mask, List<Run> runs, List<Expr.Name> needs) {}

    /** Characters that take consecutive codes. */
    public record Run(Expr.Quoted characters, Expr first) {}

    /**
     * An {@code .assert}.
     *
     * @param section the Section that it stands in, or -1
     */
    public record Assertion(Span span, Expr condition, int section) {}

    /** A {@code .cycles}. */
    public record CycleBound(Span span, Expr from, Expr to, Expr most) {}

    /** A {@code .declare ret}: over a Temporary of its own, or else borrowing another Proc's. */
    public record Result(@Nullable Definition own, Expr.@Nullable Name borrowed) {}

    /** One code of an {@code .off}, and the line that it covers. */
    public record Silence(Span code, int line) {}

    /** A {@code .source}: the text from an offset on came from a line of another file. */
    public record Origin(int offset, String path, long line) {}
}
