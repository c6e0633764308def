package playfield.documents;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import playfield.workspace.files.AtomicFile;

/** Copies of unsaved text, a file each, from which the next run recovers what a killed one held. */
public final class Drafts implements AutoCloseable {
    private static final int VERSION = 1;

    private final Path folder;
    private final String run = UUID.randomUUID().toString();
    /** Locked from the first draft on. The system frees the lock however the run ends. */
    private @Nullable FileChannel lock;

    /**
     * Unsaved text.
     *
     * @param project the main file of the project that was open, or an empty string
     * @param base the fingerprint of the file's version that the text stems from
     */
    public record Draft(Path file, String project, Charset charset, String base, String text) {}

    /** A draft of a run that has ended, and the file that holds it. */
    public record Orphan(Draft draft, Path keptIn) {}

    public Drafts(Path folder) {
        this.folder = folder;
    }

    public synchronized void write(Draft draft) throws IOException {
        var json = new JsonObject();
        json.addProperty("version", VERSION);
        json.addProperty("owner", run);
        json.addProperty("file", draft.file().toString());
        json.addProperty("project", draft.project());
        json.addProperty("charset", draft.charset().name());
        json.addProperty("base", draft.base());
        json.addProperty("text", draft.text());
        Files.createDirectories(folder);
        if (lock == null) {
            lock = FileChannel.open(lockOf(run), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            lock.lock();
        }
        AtomicFile.write(placeOf(draft.file()), json.toString().getBytes(UTF_8));
    }

    public void delete(Path file) throws IOException {
        Files.deleteIfExists(placeOf(file));
    }

    /** Makes an orphan this run's draft of its file. */
    public void adopt(Orphan orphan) throws IOException {
        write(orphan.draft());
        Files.deleteIfExists(orphan.keptIn());
    }

    /** Ends this run: the drafts that it leaves become orphans. */
    @Override
    public synchronized void close() throws IOException {
        if (lock != null) {
            lock.close();
            Files.deleteIfExists(lockOf(run));
        }
    }

    /** The drafts that no other running Playfield holds. One that cannot be read is left where it is. */
    public List<Orphan> orphans() {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> FileNames.of(file).endsWith(".json"))
                    .sorted()
                    .flatMap(file -> read(file).stream())
                    .toList();
        } catch (IOException none) {
            return List.of();
        }
    }

    private Optional<Orphan> read(Path kept) {
        try {
            JsonObject json = JsonParser.parseString(Files.readString(kept)).getAsJsonObject();
            if (isRunning(field(json, "owner"))) {
                return Optional.empty();
            }
            var draft = new Draft(
                    Path.of(field(json, "file")),
                    field(json, "project"),
                    Charset.forName(field(json, "charset")),
                    field(json, "base"),
                    field(json, "text"));
            return Optional.of(new Orphan(draft, kept));
        } catch (IOException | JsonParseException | IllegalArgumentException | IllegalStateException damaged) {
            return Optional.empty();
        }
    }

    private static String field(JsonObject json, String name) {
        if (json.get(name) instanceof JsonPrimitive value) {
            return value.getAsString();
        }
        throw new JsonParseException("no " + name);
    }

    private boolean isRunning(String owner) throws IOException {
        try (var channel = FileChannel.open(lockOf(owner))) {
            if (channel.tryLock(0, Long.MAX_VALUE, true) == null) {
                return true;
            }
        } catch (OverlappingFileLockException heldHere) {
            return true;
        } catch (NoSuchFileException ended) {
            return false;
        }
        // In a read-only folder the lock stays, and the draft must still be offered.
        var unused = lockOf(owner).toFile().delete();
        return false;
    }

    private Path lockOf(String owner) {
        return folder.resolve(UUID.fromString(owner) + ".lock");
    }

    private Path placeOf(Path file) {
        return folder.resolve(FileNames.digest(file) + "-" + run + ".json");
    }
}
