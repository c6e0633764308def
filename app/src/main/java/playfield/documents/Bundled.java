package playfield.documents;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** The examples, templates and manual that ship inside the program, as folders that can only be read. */
public final class Bundled {
    private static final Path ROOT = findRoot();

    private Bundled() {}

    public static Path folder(String name) {
        return ROOT.resolve(name);
    }

    /** What a bundled folder holds, by name. */
    public static List<Path> list(String name) {
        try (Stream<Path> children = Files.list(folder(name))) {
            return children.sorted().toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static String text(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Path findRoot() {
        try {
            URL examples = Objects.requireNonNull(Bundled.class.getResource("/playfield/examples"));
            if (examples.openConnection() instanceof JarURLConnection jar) {
                return FileSystems.newFileSystem(Path.of(jar.getJarFileURL().toURI()))
                        .getPath("/playfield");
            }
            return FileNames.folderOf(Path.of(examples.toURI()));
        } catch (IOException | URISyntaxException e) {
            throw new IllegalStateException("the bundled files cannot be read", e);
        }
    }
}
