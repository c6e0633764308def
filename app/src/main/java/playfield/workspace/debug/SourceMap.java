package playfield.workspace.debug;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import playfield.assembler.result.Build;
import playfield.assembler.result.Emitted;
import playfield.assembler.result.Location;
import playfield.assembler.result.SymbolInfo;
import playfield.assembler.source.SourceId;

/** The source of whatever a machine runs: the program's build, then the OS's, each made when first needed. */
public final class SourceMap {
    private final List<Supplier<Build>> builds;

    public SourceMap(List<Supplier<Build>> builds) {
        this.builds = List.copyOf(builds);
    }

    /** The statement of code that holds an address. */
    public Optional<Emitted> codeAt(int address) {
        for (Supplier<Build> build : builds) {
            Optional<Emitted> found = build.get().code().at(Location.of(address));
            if (found.isPresent() && found.get().isCode()) {
                return found;
            }
        }
        return Optional.empty();
    }

    /** Where a line's code starts, once for each time that the line is expanded. */
    public List<Location> startsOf(SourceLine line) {
        for (Supplier<Build> build : builds) {
            if (holds(build.get(), line.file())) {
                return build.get().code().startsOfLine(line.file(), line.line());
            }
        }
        return List.of();
    }

    /** The best name for an address. */
    public Optional<SymbolInfo> symbolAt(int address) {
        return builds.stream()
                .flatMap(build -> build.get().symbols().atAddress(address).stream())
                .findFirst();
    }

    private static boolean holds(Build build, SourceId file) {
        return build.files().stream().anyMatch(read -> read.id().equals(file));
    }
}
