package playfield.assembler.patch;

import playfield.assembler.model.Program;
import playfield.assembler.model.Section;
import playfield.assembler.size.Sizes;

/** The offsets of a Section from its first statement with bytes to the end of its last. */
public record Extent(int first, int end) {
    /** Of a Section that has bytes. */
    public static Extent of(Program program, Sizes sizes, Section section) {
        int first = section.first();
        int end = section.end();
        while (!program.chunk(first).emitsBytes()) {
            first++;
        }
        while (!program.chunk(end - 1).emitsBytes()) {
            end--;
        }
        return new Extent(sizes.offset(first), sizes.offset(end));
    }

    public int size() {
        return end - first;
    }
}
