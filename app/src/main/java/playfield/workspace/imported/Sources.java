package playfield.workspace.imported;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import playfield.assembler.finding.Code;
import playfield.assembler.finding.Finding;
import playfield.assembler.source.SourceFile;
import playfield.assembler.source.SourceFiles;
import playfield.assembler.source.SourceId;
import playfield.assembler.source.Span;
import playfield.documents.FileNames;
import playfield.documents.Listing;

/** Finds and reads the files that another tool names, perhaps by their paths on another computer. */
final class Sources {
    private final Path folder;
    private final Map<Path, Optional<SourceFile>> read = new HashMap<>();
    private final Map<Path, List<Path>> listed = new HashMap<>();

    /** Looks in the executable's folder and the one above, since executables are often put in {@code build/}. */
    Sources(Path folder) {
        this.folder = folder;
    }

    Optional<SourceFile> find(String name) {
        return find(name, folder);
    }

    /** The file that a name means, tried first from a folder, and at last by the longest ending that agrees. */
    Optional<SourceFile> find(String name, Path from) {
        // A leading pair of slashes would reach for another computer.
        String path = name.replace('\\', '/').replaceFirst("^//+", "");
        List<Path> roots = List.of(folder, FileNames.folderOf(folder));
        return FileNames.parse(path).stream()
                .flatMap(given -> Stream.concat(Stream.of(from), roots.stream()).map(root -> root.resolve(given)))
                .filter(Files::isRegularFile)
                .findFirst()
                .or(() -> roots.stream()
                        .flatMap(root -> likest(path, root).stream())
                        .findFirst())
                .flatMap(found -> read.computeIfAbsent(found.normalize(), this::readIfAble));
    }

    SourceFile fileOf(Path path, String text) {
        return new SourceFile(new SourceId.OnDisk(path), FileNames.from(folder, path), text);
    }

    /** A line's text, less its indent. A number past the file's end gives the last line. */
    static Span line(SourceFile file, int number) {
        int line = Math.max(1, Math.min(number, file.lineCount()));
        int start = file.lineStart(line);
        while (start < file.lineEnd(line) && Character.isWhitespace(file.text().charAt(start))) {
            start++;
        }
        return file.span(start, file.lineEnd(line));
    }

    static Finding finding(Code code, String message, @Nullable Span span) {
        return new Finding(code, code.severity(), message, span, List.of(), List.of());
    }

    private Optional<Path> likest(String path, Path root) {
        List<String> parts = List.of(path.split("/", -1));
        return listed.computeIfAbsent(root, key -> Listing.of(key).files()).stream()
                .filter(file -> sharedEnding(file, parts) > 0)
                .max(Comparator.comparingInt((Path file) -> sharedEnding(file, parts))
                        .thenComparingInt(file -> -file.getNameCount()));
    }

    private static int sharedEnding(Path file, List<String> parts) {
        int shared = 0;
        while (shared < Math.min(file.getNameCount(), parts.size())
                && parts.get(parts.size() - 1 - shared)
                        .equalsIgnoreCase(
                                file.getName(file.getNameCount() - 1 - shared).toString())) {
            shared++;
        }
        return shared;
    }

    private Optional<SourceFile> readIfAble(Path path) {
        try {
            return Optional.of(fileOf(path, SourceFiles.disk().read(path)));
        } catch (IOException unreadable) {
            return Optional.empty();
        }
    }
}
