package playfield.assembler.project;

import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import playfield.assembler.finding.Code;
import playfield.assembler.finding.Findings;
import playfield.assembler.generate.Call;
import playfield.assembler.generate.Generators;
import playfield.assembler.source.Library;
import playfield.assembler.source.SourceFiles;
import playfield.assembler.source.SourceId;
import playfield.assembler.source.Span;

/** Finds the file that a path in a Project means: beside the file that holds the path, or else in the library. */
final class Loader {
    private final SourceFiles files;
    private final Path folder;
    private final Generators generators;
    private final Findings findings;

    Loader(SourceFiles files, Path folder, Generators generators, Findings findings) {
        this.generators = generators;
        this.files = files;
        this.folder = folder;
        this.findings = findings;
    }

    /** The file that the request names, or null if that has been reported. */
    @Nullable
    Loaded first(Path path) {
        try {
            return onDisk(path);
        } catch (IOException e) {
            report(path.toString(), null, e);
            return null;
        }
    }

    /** The file that a quoted path names, or null if that has been reported. */
    @Nullable
    Loaded named(String path, Span span) {
        try {
            if (span.file().id() instanceof SourceId.OnDisk holder) {
                return onDisk(holder.path().resolveSibling(path));
            }
        } catch (NoSuchFileException e) {
            return inLibrary(path, span);
        } catch (IOException | InvalidPathException e) {
            report(path, span, e);
            return null;
        }
        return inLibrary(path, span);
    }

    @Nullable
    Loaded inLibrary(String name, @Nullable Span span) {
        Optional<String> text = Library.read(name);
        if (text.isEmpty()) {
            report(name, span, new NoSuchFileException(name));
            return null;
        }
        return new Loaded(new SourceId.InLibrary(name), name, text.get());
    }

    Loaded generated(Call call) {
        var id = new SourceId.Generated(call.module(), generators.text(call, folder));
        return new Loaded(id, id.fileName(), id.text());
    }

    private Loaded onDisk(Path path) throws IOException {
        var id = new SourceId.OnDisk(path);
        boolean sameDrive = Objects.equals(id.path().getRoot(), folder.getRoot());
        String name = (sameDrive ? folder.relativize(id.path()) : id.path()).toString();
        return new Loaded(id, name.replace('\\', '/'), files.read(id.path()));
    }

    private void report(String path, @Nullable Span span, Exception cause) {
        String reason = cause instanceof NoSuchFileException && span != null
                ? "there is no such file beside this one, nor in the library"
                : SourceFiles.cause(cause);
        findings.report(Code.UNREADABLE_FILE, span, "cannot read `" + path + "`: " + reason);
    }
}
