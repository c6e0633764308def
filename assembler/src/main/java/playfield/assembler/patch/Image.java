package playfield.assembler.patch;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import playfield.assembler.model.Section;
import playfield.assembler.result.Bytes;

/** The bytes of each placed Section, with zeros for its reservations. */
public final class Image {
    private final byte[] @Nullable [] bytes;

    Image(byte[] @Nullable [] bytes) {
        this.bytes = bytes;
    }

    /** The bytes between two offsets of a placed Section that has some. */
    public Bytes slice(Section section, int from, int to) {
        return Bytes.copyOf(requireNonNull(bytes[section.index()]), from, to);
    }
}
