package playfield.assembler.expand;

import java.util.Arrays;
import playfield.assembler.model.Chunk;

/** The Chunks so far. An {@code ArrayList} would look at every one again to give an array of them. */
final class ChunkList {
    private Chunk[] chunks;
    private int size;

    ChunkList(int expected) {
        chunks = new Chunk[expected];
    }

    void add(Chunk chunk) {
        if (size == chunks.length) {
            chunks = Arrays.copyOf(chunks, size * 2 + 1);
        }
        chunks[size++] = chunk;
    }

    Chunk get(int point) {
        return chunks[point];
    }

    int size() {
        return size;
    }

    void truncate(int count) {
        size = count;
    }

    Chunk[] toArray() {
        return Arrays.copyOf(chunks, size);
    }
}
