package playfield.workspace.language;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import playfield.assembler.Assembler;
import playfield.assembler.BuildRequest;
import playfield.assembler.cpu.Cpu;
import playfield.assembler.result.Build;
import playfield.assembler.result.SymbolInfo;
import playfield.assembler.source.SourceFile;
import playfield.assembler.source.SourceFiles;
import playfield.assembler.source.SourceId;
import playfield.assembler.source.Span;
import playfield.documents.FileNames;
import playfield.workspace.project.BuiltInSources;

/**
 * A file, and a build that read it.
 *
 * @param main the Project file or lone Module that was built
 * @param alone whether the file was built by itself, since the open project does not list it
 */
public record Source(Path main, Build build, SourceFile file, boolean alone) {
    /** A file as a build read it; empty if it did not. */
    public static Optional<Source> in(Path main, Build build, SourceId id) {
        return build.files().stream()
                .filter(file -> file.id().equals(id))
                .findFirst()
                .map(file -> new Source(main, build, file, false));
    }

    /** Builds a file that is not part of the open project. One of the OS's comes with the rest of the OS. */
    public static Optional<Source> alone(SourceId id, String text) {
        if (!(id instanceof SourceId.OnDisk onDisk)) {
            return Optional.empty();
        }
        Path path = onDisk.path();
        Build build = BuiltInSources.text(id).isPresent()
                ? BuiltInSources.os()
                : new Assembler()
                        .build(BuildRequest.of(path)
                                .withFiles(SourceFiles.disk().overlaidWith(Map.of(path, text))));
        return in(path, build, id).map(found -> new Source(path, build, found.file, true));
    }

    /** The same build, for a later text of the file. */
    public Source withText(String text) {
        return new Source(main, build, new SourceFile(file.id(), file.name(), text), alone);
    }

    boolean isProjectFile() {
        return FileNames.extension(file.id().fileName()).equals("ngp");
    }

    Cpu cpu() {
        return build.target().cpu();
    }

    boolean holds(@Nullable Span span) {
        return span != null && span.file().id().equals(file.id());
    }

    /** The Symbol whose name holds an offset, or ends at it. */
    Optional<SymbolInfo> symbolAt(int offset) {
        return build.symbols().at(file.id(), offset);
    }

    /** The place in this file where a Symbol is spelled, that holds an offset or ends at it. */
    Optional<Span> spelling(SymbolInfo symbol, int offset) {
        return Names.places(symbol)
                .filter(span -> holds(span) && span.start() <= offset && offset <= span.end())
                .findFirst();
    }
}
