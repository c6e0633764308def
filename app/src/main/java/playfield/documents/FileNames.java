package playfield.documents;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;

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

    /** Why a new file in a folder cannot have a name, on this platform or another; empty if it can. */
    public static String objection(Path folder, String name) {
        if (name.isEmpty()) {
            return "Give a name.";
        }
        if (name.startsWith(".")
                || name.matches(".*[\\\\/:*?\"<>|\\p{Cntrl}].*")
                || parse(name).isEmpty()) {
            return "A name cannot start with a dot, or hold any of \\ / : * ? \" < > |";
        }
        return Files.exists(folder.resolve(name), LinkOption.NOFOLLOW_LINKS) ? name + " is already there." : "";
    }

    /** A name of fixed length that stands for a path. */
    public static String digest(Path path) {
        return UUID.nameUUIDFromBytes(path.toString().getBytes(UTF_8)).toString();
    }

    public static Path folderOf(Path file) {
        return Objects.requireNonNullElse(file.getParent(), file);
    }
}
