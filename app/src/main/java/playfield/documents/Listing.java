package playfield.documents;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * What a project's folder holds, less its hidden files. Two listings are equal while nothing in them has changed.
 *
 * @param cutShort whether the folder holds more than is listed; what lies nearest its top is listed first
 */
public record Listing(Map<Path, Stamp> entries, boolean cutShort) {
    public static final Listing EMPTY = new Listing(Map.of(), false);
    public static final int MAX_ENTRIES = 3000;

    public static Listing of(Path root) {
        Map<Path, Stamp> entries = new TreeMap<>();
        Deque<Path> folders = new ArrayDeque<>(List.of(root));
        while (!folders.isEmpty()) {
            try (DirectoryStream<Path> children = Files.newDirectoryStream(
                    folders.remove(), path -> !FileNames.of(path).startsWith("."))) {
                for (Path child : children) {
                    if (entries.size() == MAX_ENTRIES) {
                        return new Listing(entries, true);
                    }
                    Stamp stamp = Stamp.of(child);
                    entries.put(child, stamp);
                    if (stamp.isFolder() && !Files.isSymbolicLink(child)) {
                        folders.add(child);
                    }
                }
            } catch (IOException | DirectoryIteratorException unreadable) {
                // A folder that cannot be read is listed as empty.
            }
        }
        return new Listing(entries, false);
    }

    public List<Path> files() {
        return entries.keySet().stream().filter(path -> !isFolder(path)).toList();
    }

    public boolean isFolder(Path path) {
        return entries.getOrDefault(path, Stamp.MISSING).isFolder();
    }
}
