package playfield.stress.fuzz;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Gives an input to a reader that takes a path. */
final class Scratch {
    private static final Path FOLDER = Path.of(
            System.getProperty("java.io.tmpdir"),
            "playfield-fuzz-" + ProcessHandle.current().pid());

    private Scratch() {}

    static Path file(String name, byte[] content) throws IOException {
        Path file = FOLDER.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.write(file, content);
    }
}
