package playfield.workspace.imported;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import playfield.assembler.machine.Target;
import playfield.assembler.result.CodeMap;
import playfield.assembler.result.Emitted;
import playfield.assembler.result.Location;
import playfield.assembler.result.SectionInfo;
import playfield.assembler.source.SourceId;
import playfield.assembler.view.LineIndex;

/** The statements of an executable. Where segments of one stage load over one another, an address is the last one's. */
final class ImportedCode implements CodeMap {
    private final Sections sections;
    private final List<Emitted> all;
    private final @Nullable Emitted[][] byStage;
    private final LineIndex lines;

    ImportedCode(Sections sections, int stages) {
        byStage = new Emitted[stages][Target.MEMORY_SIZE];
        this.sections = sections;
        all = sections.all().stream()
                .flatMap(section -> sections.statementsOf(section).stream())
                .toList();
        lines = new LineIndex(all);
        // What the program moves into place comes after all that is loaded.
        sections.all().stream()
                .sorted(Comparator.comparing(section -> section.address() != section.storedAddress()))
                .forEachOrdered(section ->
                        Arrays.stream(section.phases().toArray()).forEach(stage -> lay(section, byStage[stage])));
    }

    private void lay(SectionInfo section, @Nullable Emitted[] byAddress) {
        Arrays.fill(byAddress, section.address(), section.address() + section.size(), null);
        for (Emitted statement : of(section)) {
            Arrays.fill(byAddress, statement.address(), statement.address() + statement.size(), statement);
        }
    }

    @Override
    public List<Emitted> all() {
        return all;
    }

    @Override
    public List<Emitted> of(SectionInfo section) {
        return sections.statementsOf(section);
    }

    @Override
    public Optional<Emitted> at(Location location) {
        int address = location.address();
        return address < 0 || address >= Target.MEMORY_SIZE
                ? Optional.empty()
                : Optional.ofNullable(byStage[location.phase()][address]);
    }

    @Override
    public List<Emitted> onLine(SourceId file, int line) {
        return lines.statements(file, line);
    }

    @Override
    public List<Location> startsOfLine(SourceId file, int line) {
        return lines.starts(file, line);
    }
}
