package playfield.workspace.imported;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import playfield.assembler.finding.Finding;
import playfield.documents.Stamp;

/**
 * Keeps the Build of an executable up to date. It reads again only when the executable or a symbol file has changed, so
 * that source which is edited meanwhile is still known as it was built.
 */
public final class Importer {
    private final Path executable;
    private List<Stamp> stamps = List.of();
    private @Nullable ImportedBuild latest;
    private volatile Report report = new Report(List.of(), Stamp.MISSING);

    /** What a build command said, which holds until something else writes the executable. */
    private record Report(List<Finding> findings, Stamp executable) {}

    public Importer(Path executable) {
        this.executable = executable;
    }

    /** Adds a build command's findings to the Builds to come. */
    public void report(List<Finding> findings) {
        report = new Report(List.copyOf(findings), Stamp.of(executable));
    }

    /** For one thread only. */
    public ImportedBuild build() {
        List<Stamp> now = Stream.concat(Stream.of(executable), SymbolFiles.beside(executable).stream())
                .map(Stamp::of)
                .toList();
        Report said = report;
        List<Finding> told = said.executable().equals(now.get(0)) ? said.findings() : List.of();
        // A build that fails leaves its files half written, or none.
        boolean failed = told.stream().anyMatch(Finding::isError);
        ImportedBuild build = latest;
        if (build == null || (!failed && !now.equals(stamps))) {
            build = ImportedBuild.read(executable);
            latest = build;
            stamps = now;
        }
        return told.isEmpty()
                ? build
                : build.with(
                        failed
                                ? told
                                : Stream.concat(told.stream(), build.findings().stream())
                                        .toList());
    }
}
