package playfield.workspace.language;

import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import playfield.assembler.finding.Finding;
import playfield.assembler.source.SourceId;
import playfield.assembler.source.Span;

/** The edits that would mend findings, as far as they are in files that can be changed. */
public final class QuickFixes {
    private QuickFixes() {}

    /** The fixes for the findings on the line that holds an offset, with those for the nearest finding first. */
    public static List<Finding.Fix> at(Source source, int offset) {
        int line = source.file().lineOf(offset);
        return findings(source)
                .filter(finding -> lineOf(finding) == line)
                .sorted(Comparator.comparing(finding -> !covers(finding, offset)))
                .flatMap(finding -> of(finding).stream())
                .distinct()
                .toList();
    }

    /** The lines that have a fix. */
    public static BitSet lines(Source source) {
        var lines = new BitSet();
        findings(source).filter(finding -> !of(finding).isEmpty()).forEach(it -> lines.set(lineOf(it)));
        return lines;
    }

    static List<Finding.Fix> of(Finding finding) {
        return finding.fixes().stream()
                .filter(fix -> fix.span().file().id() instanceof SourceId.OnDisk)
                .toList();
    }

    /** A file that was built by itself lacks the project's names, so its findings would mislead. */
    static Stream<Finding> findings(Source source) {
        return source.build().findings().stream().filter(finding -> !source.alone() && source.holds(finding.span()));
    }

    static boolean covers(Finding finding, int offset) {
        Span span = finding.span();
        return span != null && span.start() <= offset && offset < Math.max(span.end(), span.start() + 1);
    }

    private static int lineOf(Finding finding) {
        return Objects.requireNonNull(finding.span()).line();
    }
}
