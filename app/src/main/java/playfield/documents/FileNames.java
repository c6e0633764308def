package playfield.documents;

import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;

/** The parts of a file's name. */
public final class FileNames {
    private FileNames() {}

    /** The last part of a path, or all of it for a root. */
    public static String of(Path path) {
        return Objects.requireNonNullElse(path.getFileName(), path).toString();
    }

    /** What follows the last dot, in small letters; empty if there is no dot. */
    public static String extension(String name) {
        int dot = name.lastIndexOf('.');
        return dot < 0 ? "" : name.substring(dot + 1).toLowerCase(Locale.ROOT);
    }

    /** A path as a Project file writes it: from a folder, with forward slashes. */
    public static String from(Path folder, Path path) {
        return Objects.equals(folder.getRoot(), path.getRoot())
                ? folder.relativize(path).toString().replace(File.separatorChar, '/')
                : path.toString();
    }

    /** What a project is called: its folder's name if its file is {@code main.ngp}, and otherwise the file's. */
    public static String ofProject(Path mainFile) {
        return of(of(mainFile).equals("main.ngp") ? folderOf(mainFile) : mainFile);
    }

    /** A path, unless this platform cannot spell it. */
    public static Optional<Path> parse(String text) {
        try {
            return Optional.of(Path.of(text));
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
    }

    public static Path folderOf(Path file) {
        return Objects.requireNonNullElse(file.getParent(), file);
    }
}
