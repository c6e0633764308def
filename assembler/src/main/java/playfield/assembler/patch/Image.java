package playfield.assembler.patch;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import playfield.assembler.model.Section;
import playfield.assembler.result.Bytes;

/** The bytes of each placed Section, with zeros for its reservations. */
public final class Image {
    private final Map<Integer, byte[]> bytes;

    Image(Map<Integer, byte[]> bytes) {
        this.bytes = bytes;
    }

    /** The bytes between two offsets of a placed Section that has some. */
    public Bytes slice(Section section, int from, int to) {
        return Bytes.copyOf(requireNonNull(bytes.get(section.index())), from, to);
    }
}
