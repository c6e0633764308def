package playfield.assembler.compress;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import playfield.assembler.result.Bytes;

/** A way to store bytes. */
public enum Format {
    COPY,
    RLE,
    ZX0;

    /** What a Project and {@code .transform} call it. */
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    public static Optional<Format> named(String word) {
        return Arrays.stream(values())
                .filter(format -> format.word().equals(word))
                .findFirst();
    }

    public static List<String> words() {
        return Arrays.stream(values()).map(Format::word).toList();
    }

    /** The encoding of at least one byte, with no length before it. {@link Compressor} remembers these. */
    public Encoded encode(Bytes plain, BooleanSupplier cancelled) {
        return switch (this) {
            case COPY -> new Encoded(plain, 0);
            case RLE -> Rle.encode(plain.toArray());
            case ZX0 -> Zx0Writer.encode(plain.toArray(), Zx0Writer.MAX_OFFSET, cancelled);
        };
    }
}
