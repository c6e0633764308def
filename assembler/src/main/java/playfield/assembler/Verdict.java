package playfield.assembler;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import playfield.assembler.finding.Finding;
import playfield.assembler.finding.Severity;
import playfield.assembler.finding.Treatment;
import playfield.assembler.merge.SymbolTable;
import playfield.assembler.source.SourceFile;
import playfield.assembler.source.Span;

/** Gathers the findings of the passes, and decides which are shown and how severe each is. */
final class Verdict {
    private final Map<String, Treatment> treatments;
    private final Set<Finding> shown = new LinkedHashSet<>();
    private boolean stopped;

    Verdict(Map<String, Treatment> ofProject, Map<String, Treatment> ofRequest) {
        treatments = new HashMap<>(ofProject);
        treatments.putAll(ofRequest);
    }

    /** Adds the findings of a stage, unless an earlier one has had an error, of which they may be mere echoes. */
    void stage(List<Finding> findings) {
        if (!stopped) {
            add(findings);
        }
    }

    /** Adds findings that stand whatever came before. */
    void add(List<Finding> findings) {
        for (Finding finding : findings) {
            Finding treated = treated(finding);
            shown.add(treated);
            stopped |= treated.stopsBuild() && finding.stopsBuild();
        }
    }

    private Finding treated(Finding finding) {
        Treatment treatment = treatments.get(finding.code().id());
        if (treatment == Treatment.DENY) {
            return finding.withSeverity(Severity.ERROR);
        } else if (treatment == null) {
            return finding;
        }
        return finding.code().canBeAllowed()
                ? finding.withSeverity(Severity.WARNING)
                : finding.withNote(new Finding.Note(
                        "this stays an error under `allow` and `off`: no right program can be made from it", null));
    }

    /** What is left after {@code .off} and {@code off}, in source order. */
    List<Finding> finish(SymbolTable table) {
        var silences = new Silences(table.modules());
        shown.removeIf(finding -> silences.covers(finding) && !finding.isError());
        stage(silences.unused());
        shown.removeIf(finding ->
                !finding.stopsBuild() && treatments.get(finding.code().id()) == Treatment.OFF);
        return shown.isEmpty() ? List.of() : inSourceOrder(table);
    }

    private List<Finding> inSourceOrder(SymbolTable table) {
        Map<SourceFile, Integer> order = new HashMap<>();
        for (SourceFile file : table.files()) {
            order.putIfAbsent(file, order.size());
        }
        Comparator<Span> bySource = Comparator.comparingInt((Span span) -> order.getOrDefault(span.file(), 0))
                .thenComparingInt(Span::start);
        var origins = new Origins(table.modules());
        return shown.stream()
                .map(new GeneratedFindings(table.project())::atCall)
                .sorted(Comparator.comparing(Finding::span, Comparator.nullsLast(bySource)))
                .map(origins::annotate)
                .toList();
    }
}
