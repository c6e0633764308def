package playfield.emulator.atari;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** The contents of a ROM, which never change. */
public final class Rom {
    private final byte[] bytes;

    public Rom(byte[] bytes) {
        this.bytes = bytes.clone();
    }

    /** Playfield's own OS. */
    public static Rom builtIn() {
        try (InputStream in = Rom.class.getResourceAsStream("/playfield/emulator/os/os.rom")) {
            return new Rom(requireNonNull(in, "the OS ROM has not been built").readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    byte[] bytes() {
        return bytes;
    }

    void requireSize(int size, String what) {
        if (bytes.length != size) {
            throw new IllegalArgumentException(what + " has " + size + " bytes, but this one has " + bytes.length);
        }
    }
}
