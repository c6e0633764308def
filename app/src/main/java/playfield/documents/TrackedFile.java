package playfield.documents;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** A file, and what it held when it was last read or written, so that a change from outside is never overwritten unseen. */
public final class TrackedFile {
    private final Path path;
    private volatile TextFile known;

    public TrackedFile(Path path, TextFile known) {
        this.path = path;
        this.known = known;
    }

    public Path path() {
        return path;
    }

    public TextFile known() {
        return known;
    }

    /** Takes a version as the one that the editor's text stems from. */
    public void accept(TextFile version) {
        known = version;
    }

    /** What the file holds now, if that is not what is known. A file that is gone has not changed. */
    public Optional<TextFile> changedOutside() throws IOException {
        if (!Files.exists(path)) {
            return Optional.empty();
        }
        TextFile now = TextFile.readAnyLines(path, known.charset());
        return now.fingerprint().equals(known.fingerprint()) ? Optional.empty() : Optional.of(now.editable());
    }

    /** Saves text in a file's own form: that of {@code form}, which is usually {@link #known}. */
    public void save(String text, TextFile form) throws IOException {
        TextFile next = form.withText(text);
        if (Files.notExists(FileNames.folderOf(path))) {
            // As after a switch of branches, which takes a folder away with its last file.
            Files.createDirectories(FileNames.folderOf(path));
        }
        next.write(path);
        known = next;
    }
}
