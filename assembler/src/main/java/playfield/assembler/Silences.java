package playfield.assembler;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import playfield.assembler.finding.Code;
import playfield.assembler.finding.Finding;
import playfield.assembler.finding.Findings;
import playfield.assembler.source.SourceFile;
import playfield.assembler.source.Span;
import playfield.assembler.syntax.ModuleSyntax;

/** The {@code .off} lines of a program, and which of them have had an effect. */
final class Silences {
    private final Map<Covered, Span> lines = new HashMap<>();
    private final Set<Span> unused = new LinkedHashSet<>();

    private record Covered(SourceFile file, int line, String code) {}

    Silences(List<ModuleSyntax> modules) {
        for (ModuleSyntax module : modules) {
            for (ModuleSyntax.Silence silence : module.silences()) {
                lines.putIfAbsent(
                        new Covered(
                                module.file(), silence.line(), silence.code().text()),
                        silence.code());
                unused.add(silence.code());
            }
        }
    }

    /** Whether an {@code .off} stands over a finding's statement, or over a macro use that led to it. */
    boolean covers(Finding finding) {
        boolean covered = covers(finding.span(), finding.code());
        for (Finding.Note note : finding.notes()) {
            covered = covered || covers(note.span(), finding.code());
        }
        return covered;
    }

    private boolean covers(@Nullable Span span, Code code) {
        Span off = span == null ? null : lines.get(new Covered(span.file(), span.line(), code.id()));
        unused.remove(off);
        return off != null;
    }

    List<Finding> unused() {
        var findings = new Findings();
        for (Span code : unused) {
            findings.report(
                    Code.NEEDLESS_OFF, code, "the statement under this `.off` has no `" + code.text() + "` to silence");
        }
        return findings.toList();
    }
}
