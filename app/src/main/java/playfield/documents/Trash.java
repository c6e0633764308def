package playfield.documents;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import playfield.workspace.files.FileProblems;

/** Where deleted files go, so that a wrong click loses nothing. */
public final class Trash {
    private Trash() {}

    /** Moves a file or a folder into a new folder under {@code trash}, which may be on another disk, and gives that. */
    public static Path move(Path path, Path trash) throws IOException {
        Path bin = Files.createTempDirectory(
                Files.createDirectories(trash), Instant.now().toString().substring(0, 10) + "-");
        List<Path> deepestFirst;
        try (Stream<Path> all = Files.walk(path)) {
            deepestFirst = all.sorted(Comparator.reverseOrder()).toList();
        } catch (UncheckedIOException e) {
            throw new IOException(FileProblems.cause(e), e);
        }
        for (Path each : deepestFirst) {
            Path kept = bin.resolve(FileNames.folderOf(path).relativize(each));
            Files.createDirectories(FileNames.folderOf(kept));
            if (Files.isDirectory(each, LinkOption.NOFOLLOW_LINKS)) {
                Files.delete(each);
            } else {
                Files.move(each, kept);
            }
        }
        return bin;
    }
}
