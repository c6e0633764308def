package playfield.workspace.language;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import playfield.assembler.result.Build;
import playfield.assembler.result.SectionInfo;
import playfield.assembler.source.SourceId;
import playfield.assembler.source.Span;

/** Finds the Section or Proc whose text holds a place. */
final class SectionIndex {
    private final Map<SourceId, @Nullable SectionInfo[]> byLine = new HashMap<>();

    SectionIndex(Build build) {
        // The longest first, so that a Section inside a Proc takes its own lines from it.
        build.layout().sections().stream()
                .sorted(Comparator.comparingInt(
                        section -> section.extent().start() - section.extent().end()))
                .forEach(this::add);
    }

    Optional<SectionInfo> holding(Span span) {
        return on(span.file().id(), span.line());
    }

    Optional<SectionInfo> on(SourceId file, int line) {
        return Optional.ofNullable(byLine.get(file)).map(lines -> lines[line]);
    }

    private void add(SectionInfo section) {
        Span extent = section.extent();
        Arrays.fill(
                byLine.computeIfAbsent(
                        extent.file().id(), id -> new SectionInfo[extent.file().lineCount() + 1]),
                extent.line(),
                extent.lastLine() + 1,
                section);
    }
}
