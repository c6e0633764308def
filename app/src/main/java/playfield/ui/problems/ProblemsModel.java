package playfield.ui.problems;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;
import playfield.assembler.finding.Finding;
import playfield.assembler.result.Build;
import playfield.assembler.source.Notation;
import playfield.assembler.source.SourceId;
import playfield.assembler.source.Span;
import playfield.workspace.imported.ImportedBuild;
import playfield.workspace.project.Project;

/** The findings of the latest build, errors first, and the words that sum it up. */
final class ProblemsModel {
    private final ObservableList<Finding> findings = FXCollections.observableArrayList();

    ObservableList<Finding> findings() {
        return findings;
    }

    void show(List<Finding> latest) {
        findings.setAll(
                latest.stream().sorted(Comparator.comparing(Finding::severity)).toList());
    }

    static String summary(Project.Built built) {
        Build build = built.build();
        long errors = build.findings().stream().filter(Finding::isError).count();
        long warnings = build.findings().size() - errors;
        int bytes =
                build.outputs().isEmpty() ? 0 : build.outputs().get(0).bytes().size();
        String outcome = errors > 0
                ? Notation.count(errors, "error")
                : (build instanceof ImportedBuild
                                ? build.outputs().get(0).name() + ": "
                                : "Built in " + Math.max(1, built.time().toMillis()) + " ms: ")
                        + Notation.count(bytes, "byte");
        return outcome + (warnings > 0 ? ", " + Notation.count(warnings, "warning") : "");
    }

    /** The place of the finding after, or before, an offset in a file. It goes round at the ends. */
    Optional<Span> neighbour(@Nullable SourceId file, int offset, boolean forward) {
        Comparator<Span> order =
                Comparator.comparing((Span span) -> span.file().name()).thenComparingInt(Span::start);
        List<Span> spans = findings.stream()
                .flatMap(finding -> Stream.ofNullable(finding.span()))
                .sorted(forward ? order : order.reversed())
                .toList();
        int next = 0;
        for (int i = 0; i < spans.size(); i++) {
            Span span = spans.get(i);
            if (span.file().id().equals(file)) {
                if (forward ? span.start() > offset : span.start() < offset) {
                    return Optional.of(span);
                }
                next = (i + 1) % spans.size();
            }
        }
        return spans.stream().skip(next).findFirst();
    }
}
