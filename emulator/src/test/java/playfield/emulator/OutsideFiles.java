package playfield.emulator;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;

/** Finds test data that is not part of the project, and skips the test where it is absent. */
public final class OutsideFiles {
    private OutsideFiles() {}

    /** A file under the folder that {@code PLAYFIELD_OUTSIDE} names. */
    public static Path outside(String name) {
        String folder = System.getenv("PLAYFIELD_OUTSIDE");
        assumeTrue(folder != null, "PLAYFIELD_OUTSIDE is not set");
        return existing(Path.of(folder, name));
    }

    /** A file under the folder {@code shared} beside the checkout. */
    public static Path shared(String name) {
        return existing(Path.of(System.getProperty("playfield.root", "."), "..", "shared", name));
    }

    private static Path existing(Path file) {
        assumeTrue(Files.exists(file), () -> file + " is absent");
        return file;
    }
}
