package playfield.assembler.emit;

import java.util.List;
import playfield.assembler.result.OutputFile;
import playfield.assembler.result.Segment;

/** What a loader puts in memory, and the files that say so. */
public record Output(List<Segment> segments, List<OutputFile> files) {
    public static final Output NONE = new Output(List.of(), List.of());

    public Output {
        segments = List.copyOf(segments);
        files = List.copyOf(files);
    }
}
