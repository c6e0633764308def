package playfield.assembler.emit;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import playfield.assembler.result.Bytes;
import playfield.assembler.result.OutputFile;
import playfield.assembler.result.Segment;

/** An Atari DOS executable. */
final class Xex {
    private static final int SIGNATURE = 0xFFFF;
    private static final int RUNAD = 0x02E0;

    private Xex() {}

    static Output of(List<Segment> parts, int entry, String name) {
        List<Segment> segments = joined(parts);
        var file = new ByteArrayOutputStream();
        words(file, SIGNATURE);
        for (Segment segment : segments) {
            words(file, segment.address(), segment.address() + segment.bytes().size() - 1);
            file.writeBytes(segment.bytes().toArray());
        }
        words(file, RUNAD, RUNAD + 1, entry);
        return new Output(segments, List.of(new OutputFile(name, Bytes.copyOf(file.toByteArray()))));
    }

    /** Makes one segment of each run of parts that start where the last ended. */
    private static List<Segment> joined(List<Segment> parts) {
        List<Segment> segments = new ArrayList<>();
        for (int i = 0; i < parts.size(); ) {
            int start = parts.get(i).address();
            var run = new ByteArrayOutputStream();
            while (i < parts.size() && parts.get(i).address() == start + run.size()) {
                run.writeBytes(parts.get(i++).bytes().toArray());
            }
            if (run.size() > 0) {
                segments.add(new Segment(start, Bytes.copyOf(run.toByteArray())));
            }
        }
        return segments;
    }

    private static void words(ByteArrayOutputStream file, int... words) {
        for (int word : words) {
            file.write(word);
            file.write(word >> 8);
        }
    }
}
