package playfield.workspace.files;

import static java.util.Objects.requireNonNullElse;

import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** Words for a failed read or write. */
public final class FileProblems {
    private FileProblems() {}

    /** The cause alone, to follow a file's name; the JDK gives the commonest ones only as a class and a path. */
    public static String cause(Throwable problem) {
        if (problem instanceof UncheckedIOException unchecked && unchecked.getCause() != null) {
            return cause(unchecked.getCause());
        }
        if (problem instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (problem instanceof AccessDeniedException) {
            return "permission denied";
        }
        if (problem instanceof FileAlreadyExistsException) {
            return "that name is taken";
        }
        if (problem instanceof FileSystemException system && system.getReason() != null) {
            return system.getReason();
        }
        return requireNonNullElse(problem.getMessage(), problem.toString());
    }
}
