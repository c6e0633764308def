package playfield.assembler.expand;

import java.util.List;
import playfield.assembler.cpu.OperandShape;
import playfield.assembler.model.Chunk;
import playfield.assembler.model.Term;

/** In a memory of two bytes an address, brings a label or a Section's end to a whole word. */
final class WordPadding {
    private final List<Chunk> chunks;
    /** The point up to which the Section is known to hold whole words. */
    private int whole;

    WordPadding(List<Chunk> chunks) {
        this.chunks = chunks;
        whole = chunks.size();
    }

    void pad() {
        long bytes = 0;
        for (Chunk chunk : chunks.subList(Math.min(whole, chunks.size()), chunks.size())) {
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
            chunks.add(new Chunk(
                    reserved ? Chunk.Kind.RESERVATION : Chunk.Kind.BYTES,
                    last.section(),
                    last.span(),
                    last.expansion(),
                    null,
                    OperandShape.NONE,
                    List.of(new Term.Value(reserved ? 1 : 0)),
                    List.of(),
                    null,
                    null));
        }
        whole = chunks.size();
    }
}
