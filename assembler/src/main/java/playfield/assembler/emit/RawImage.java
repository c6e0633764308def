package playfield.assembler.emit;

import java.util.List;
import playfield.assembler.machine.Target;
import playfield.assembler.result.Bytes;
import playfield.assembler.result.OutputFile;
import playfield.assembler.result.Segment;

/** Memory from the first byte of the program to the last, with zeros between. */
final class RawImage {
    private RawImage() {}

    static Output of(List<Segment> parts, String name) {
        if (parts.isEmpty()) {
            return new Output(List.of(), List.of(new OutputFile(name, Bytes.NONE)));
        }
        int first = Target.MEMORY_SIZE;
        int end = 0;
        for (Segment part : parts) {
            first = Math.min(first, part.address());
            end = Math.max(end, part.address() + part.bytes().size());
        }
        byte[] memory = new byte[end - first];
        for (Segment part : parts) {
            part.bytes().copyInto(memory, part.address() - first);
        }
        Bytes bytes = Bytes.copyOf(memory);
        return new Output(List.of(new Segment(first, bytes)), List.of(new OutputFile(name, bytes)));
    }
}
