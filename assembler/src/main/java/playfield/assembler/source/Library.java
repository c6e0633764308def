package playfield.assembler.source;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** The machine files and Modules that ship with the assembler, read from the class path. */
public final class Library {
    /** The Module that names the Atari's registers, variables and vectors. */
    public static final String HARDWARE = "atari/hardware.asm";

    private static final String ROOT = "/playfield/assembler/library/";

    private static final Map<String, String> READ = new ConcurrentHashMap<>();

    private Library() {}

    /** The text of a file such as {@code atari/130xe.ngp}, if the library has it. */
    public static Optional<String> read(String name) {
        if (name.contains("..") || !(name.endsWith(".asm") || name.endsWith(".ngp"))) {
            return Optional.empty();
        }
        String known = READ.get(name);
        if (known != null) {
            return Optional.of(known);
        }
        // Asking the class would search every module of the JDK first.
        try (InputStream in = Library.class.getModule().getResourceAsStream(ROOT + name)) {
            if (in != null) {
                READ.put(name, new String(in.readAllBytes(), StandardCharsets.UTF_8));
            }
            return Optional.ofNullable(READ.get(name));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
