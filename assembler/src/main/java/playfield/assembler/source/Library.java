package playfield.assembler.source;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Optional;

/** The machine files and Modules that ship with the assembler, read from the class path. */
public final class Library {
    /** The Module that names the Atari's registers, variables and vectors. */
    public static final String HARDWARE = "atari/hardware.asm";

    private static final String ROOT = "/playfield/assembler/library/";

    private Library() {}

    /** The text of a file such as {@code atari/130xe.ngp}, if the library has it. */
    public static Optional<String> read(String name) {
        if (name.contains("..") || !(name.endsWith(".asm") || name.endsWith(".ngp"))) {
            return Optional.empty();
        }
        try (InputStream in = Library.class.getResourceAsStream(ROOT + name)) {
            return in == null ? Optional.empty() : Optional.of(new String(in.readAllBytes(), StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
