package playfield.assembler.view;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import playfield.assembler.model.Section;
import playfield.assembler.result.CodeMap;
import playfield.assembler.result.Emitted;
import playfield.assembler.result.Location;
import playfield.assembler.result.SectionInfo;
import playfield.assembler.source.SourceId;

/** Every placed statement, by Section, by address and by line. */
final class CodeView implements CodeMap {
    private final List<Emitted> all;
    private final @Nullable Emitted[] byPoint;

    /** Where each Section's statements start in the list of all. */
    private final int[] starts;

    private final Lazy<PointIndex> points;
    private final Lazy<LineIndex> lines;

    CodeView(Passes passes, List<SectionInfo> sections, Lazy<PointIndex> points) {
        this.points = points;
        byPoint = new Emitted[passes.program().pointCount()];
        starts = new int[sections.size() + 1];
        List<Emitted> statements = new ArrayList<>();
        var describer = new Describer(passes);
        for (SectionInfo info : sections) {
            Section section = passes.program().section(info.index());
            for (int point = section.first(); point < section.end() && info.isPlaced(); point++) {
                if (passes.sizes().size(point) > 0) {
                    Emitted emitted = describer.describe(point, info);
                    byPoint[point] = emitted;
                    statements.add(emitted);
                }
            }
            starts[info.index() + 1] = statements.size();
        }
        all = Collections.unmodifiableList(statements);
        lines = new Lazy<>(() -> new LineIndex(statements));
    }

    @Override
    public List<Emitted> all() {
        return all;
    }

    @Override
    public List<Emitted> of(SectionInfo section) {
        return all.subList(starts[section.index()], starts[section.index() + 1]);
    }

    @Override
    public Optional<Emitted> at(Location location) {
        int point = points.get().at(location);
        return point < 0 ? Optional.empty() : Optional.ofNullable(byPoint[point]);
    }

    @Override
    public List<Emitted> onLine(SourceId file, int line) {
        return lines.get().statements(file, line);
    }

    @Override
    public List<Location> startsOfLine(SourceId file, int line) {
        return lines.get().starts(file, line);
    }
}
