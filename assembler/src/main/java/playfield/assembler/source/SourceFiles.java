package playfield.assembler.source;

import java.io.IOException;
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

    boolean isFolder(Path path);

    static SourceFiles disk() {
        return new DiskFiles();
    }

    /** These files, with some of them replaced by text that is not saved. The map is copied. */
    default SourceFiles overlaidWith(Map<Path, String> unsaved) {
        return new OverlaidFiles(this, unsaved);
    }
}
