package playfield.assembler.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Map;

/** The assembler's only access to the user's files. */
public interface SourceFiles {
    /**
     * The file's text.
     *
     * @throws NoSuchFileException if there is no such file
     */
    String read(Path path) throws IOException;

    /** The bytes of a file that need not be text. */
    default byte[] readBytes(Path path) throws IOException {
        return read(path).getBytes(UTF_8);
    }

    /** Where a path leads once its symbolic links are followed. */
    default Path realPath(Path path) throws IOException {
        return path;
    }

    boolean isFolder(Path path);

    /** Why a file could not be read, as the end of a message. */
    static String cause(Exception fault) {
        if (fault instanceof NoSuchFileException) {
            return "there is no such file";
        }
        return fault instanceof AccessDeniedException ? "permission is denied" : String.valueOf(fault.getMessage());
    }

    static SourceFiles disk() {
        return new DiskFiles();
    }

    /** These files, with some of them replaced by text that is not saved. The map is copied. */
    default SourceFiles overlaidWith(Map<Path, String> unsaved) {
        return new OverlaidFiles(this, unsaved);
    }
}
