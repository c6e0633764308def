package playfield.assembler.expand;

import java.util.List;
import playfield.assembler.model.Chunk;
import playfield.assembler.model.Term;

/** In a memory of two bytes an address, brings a label or a Section's end to a whole word. */
final class WordPadding {
    private final ChunkList chunks;
    /** The point up to which the Section is known to hold whole words. */
    private int whole;

    WordPadding(ChunkList chunks) {
        this.chunks = chunks;
        whole = chunks.size();
    }

    void pad() {
        long bytes = 0;
        for (int point = whole; point < chunks.size(); point++) {
            Chunk chunk = chunks.get(point);
            if (chunk.kind() == Chunk.Kind.BYTES) {
                for (Term item : chunk.terms()) {
                    bytes += item instanceof Term.Text text ? text.bytes().size() : 1;
                }
            } else if (chunk.kind() == Chunk.Kind.RESERVATION && chunk.operand() instanceof Term.Value count) {
                bytes += count.number();
            }
        }
        if (bytes % 2 != 0) {
            Chunk last = chunks.get(chunks.size() - 1);
            boolean reserved = last.kind() == Chunk.Kind.RESERVATION;
            chunks.add(Chunk.of(
                    reserved ? Chunk.Kind.RESERVATION : Chunk.Kind.BYTES,
                    last.section(),
                    last.span(),
                    last.expansion(),
                    List.of(new Term.Value(reserved ? 1 : 0)),
                    null));
        }
        whole = chunks.size();
    }
}
