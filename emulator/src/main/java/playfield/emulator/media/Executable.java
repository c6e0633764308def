package playfield.emulator.media;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import playfield.emulator.state.State;

/** A DOS binary load file ({@code .xex}): runs of bytes, each with the address where it goes. */
public final class Executable implements Medium {
    private static final int SIGNATURE = 0xFFFF;
    private static final int END_OF_TEXT = 0x1A;

    /** The bytes for {@code first} to {@code last}, both included, which start at {@code offset} in the file. */
    public record Segment(int first, int last, int offset) {}

    private final byte[] file;
    private final List<Segment> segments;

    private Executable(byte[] file, List<Segment> segments) {
        this.file = file;
        this.segments = segments;
    }

    public static Executable parse(byte[] bytes) throws MediaException {
        ByteBuffer in = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        if (in.remaining() < 2 || in.getChar() != SIGNATURE) {
            throw new MediaException("not an Atari executable: it does not start with $FF $FF");
        }
        List<Segment> segments = new ArrayList<>();
        int padding = startOfPadding(bytes);
        while (in.position() < padding) {
            if (in.remaining() >= 2 && in.getChar(in.position()) == SIGNATURE) {
                in.position(in.position() + 2);
            } else {
                segments.add(readSegment(in, segments.size() + 1));
            }
        }
        if (segments.isEmpty()) {
            throw new MediaException("the executable has no segments");
        }
        return new Executable(bytes.clone(), List.copyOf(segments));
    }

    private static Segment readSegment(ByteBuffer in, int number) throws MediaException {
        int header = in.position();
        if (in.remaining() < 4) {
            throw new MediaException("the file ends inside the header of segment %d, at offset %d", number, header);
        }
        int first = in.getChar();
        int last = in.getChar();
        if (last < first) {
            throw new MediaException(
                    "segment %d, at offset %d, ends at $%04X, before its start at $%04X", number, header, last, first);
        }
        int length = last - first + 1;
        if (in.remaining() < length) {
            throw new MediaException(
                    "segment %d ($%04X-$%04X) is cut short: the file holds %d of its %d bytes",
                    number, first, last, in.remaining(), length);
        }
        var segment = new Segment(first, last, in.position());
        in.position(in.position() + length);
        return segment;
    }

    /** Modem transfers and sector copies fill a file's last block with $1A or zeros. */
    private static int startOfPadding(byte[] bytes) {
        int start = bytes.length;
        byte filler = bytes[start - 1];
        while ((filler == 0 || filler == END_OF_TEXT) && bytes[start - 1] == filler) {
            start--;
        }
        return start;
    }

    /** The segments in loading order; there is at least one. */
    public List<Segment> segments() {
        return segments;
    }

    /** The byte that {@code segment} stores at {@code address}. */
    public int byteAt(Segment segment, int address) {
        return file[segment.offset() + address - segment.first()] & 0xFF;
    }

    /** Saves or restores what a machine holds of this kind. */
    public static @Nullable Executable exchange(State state, @Nullable Executable held) {
        return SavedMedium.exchange(state, held, medium -> medium.file, Executable::parse);
    }
}
