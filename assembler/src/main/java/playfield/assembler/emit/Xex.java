package playfield.assembler.emit;

import java.io.ByteArrayOutputStream;
import java.util.List;
import playfield.assembler.machine.Target;
import playfield.assembler.result.Segment;

/** An Atari DOS executable. */
final class Xex {
    static final int SIGNATURE = 0xFFFF;

    static final int INITAD = 0x02E2;
    private static final int RUNAD = 0x02E0;

    private Xex() {}

    static byte[] write(List<Segment> segments, int start) {
        var file = new ByteArrayOutputStream(Target.MEMORY_SIZE);
        words(file, SIGNATURE);
        segments(file, segments);
        words(file, RUNAD, RUNAD + 1, start);
        return file.toByteArray();
    }

    static void segments(ByteArrayOutputStream file, List<Segment> segments) {
        for (Segment segment : segments) {
            words(file, segment.address(), segment.address() + segment.bytes().size() - 1);
            file.writeBytes(segment.bytes().toArray());
        }
    }

    static void words(ByteArrayOutputStream file, int... words) {
        for (int word : words) {
            file.write(word);
            file.write(word >> 8);
        }
    }
}
