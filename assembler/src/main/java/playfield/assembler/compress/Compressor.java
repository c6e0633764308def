package playfield.assembler.compress;

import java.util.Optional;
import playfield.assembler.result.Bytes;
import playfield.assembler.work.Job;
import playfield.assembler.work.Work;

/** Encodes bytes for one build, and never the same bytes twice. */
public final class Compressor {
    /** The time of a ZX0 parse is its length times its reach, and with this reach an editor does not notice it. */
    private static final int QUICK_REACH = 256;

    private final Work work;

    private record Key(Format format, Bytes plain, boolean isQuick) {}

    public Compressor(Work work) {
        this.work = work;
    }

    /** The encoding of at least one byte, with no length before it. A provisional build may get a longer one. */
    public Encoded encode(Format format, Bytes plain) {
        if (format != Format.ZX0 || plain.size() <= QUICK_REACH) {
            return format.encode(plain, () -> false);
        }
        int weight = 2 * plain.size();
        Optional<Encoded> best = work.whenReady(new Job<>(
                new Key(format, plain, false), Encoded.class, weight, cancelled -> format.encode(plain, cancelled)));
        return best.orElseGet(() -> work.now(new Job<>(
                new Key(format, plain, true),
                Encoded.class,
                weight,
                cancelled -> Zx0Writer.encode(plain.toArray(), QUICK_REACH, cancelled))));
    }
}
