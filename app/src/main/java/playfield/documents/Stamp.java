package playfield.documents;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import org.jspecify.annotations.Nullable;

/** Enough of a file's attributes to tell that it has changed. Polling these works on shared and network folders too. */
public record Stamp(
        boolean isFolder,
        long size,
        FileTime changed,
        @Nullable Object key) {
    public static final Stamp MISSING = new Stamp(false, -1, FileTime.fromMillis(0), null);

    private static final Stamp FOLDER = new Stamp(true, 0, FileTime.fromMillis(0), null);

    public static Stamp of(Path file) {
        try {
            BasicFileAttributes read = Files.readAttributes(file, BasicFileAttributes.class);
            return read.isDirectory() ? FOLDER : new Stamp(false, read.size(), read.lastModifiedTime(), read.fileKey());
        } catch (IOException gone) {
            return MISSING;
        }
    }
}
