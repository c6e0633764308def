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
    private static final Path ROOT = FileNames.folderOf(find("/playfield/examples"));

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

    /** The names of the assembler's library files, such as {@code atari/hardware.asm}. */
    public static List<String> libraryNames() {
        return Library.NAMES;
    }

    public static String text(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Path find(String resource) {
        try {
            URL url = Objects.requireNonNull(Bundled.class.getResource(resource));
            if (url.openConnection() instanceof JarURLConnection jar) {
                return FileSystems.newFileSystem(Path.of(jar.getJarFileURL().toURI()))
                        .getPath(resource);
            }
            return Path.of(url.toURI());
        } catch (IOException | URISyntaxException e) {
            throw new IllegalStateException("the bundled files cannot be read", e);
        }
    }

    /** Listed when first asked for. */
    private static final class Library {
        static final List<String> NAMES = namesUnder(find("/playfield/assembler/library"));

        private static List<String> namesUnder(Path root) {
            try (Stream<Path> files = Files.walk(root)) {
                return files.filter(Files::isRegularFile)
                        .map(file -> FileNames.from(root, file))
                        .sorted()
                        .toList();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
