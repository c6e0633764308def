package playfield.workspace.imported;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import playfield.assembler.machine.Range;
import playfield.assembler.machine.Target;
import playfield.assembler.result.Bytes;
import playfield.emulator.media.Executable;

/** An executable's segments, which are numbered from 0 in the order of loading. */
final class Image {
    private static final int RUNAD = 0x2E0;
    private static final int INITAD = 0x2E2;

    private final byte[] file;
    private final List<Executable.Segment> headers;
    private final int[] lastLoaded = new int[Target.MEMORY_SIZE];

    Image(byte[] file, List<Executable.Segment> headers) {
        this.file = file;
        this.headers = headers;
        Arrays.fill(lastLoaded, -1);
        for (int segment = 0; segment < count(); segment++) {
            Arrays.fill(lastLoaded, range(segment).first(), range(segment).last() + 1, segment);
        }
    }

    Bytes file() {
        return Bytes.copyOf(file);
    }

    int fileSize() {
        return file.length;
    }

    /** The offset in the file after the last segment that is no vector. */
    int endOfLoadedBytes() {
        return IntStream.range(0, count())
                .filter(segment -> !isVector(segment))
                .map(segment -> offsetOf(segment, range(segment).last() + 1))
                .max()
                .orElse(0);
    }

    int count() {
        return headers.size();
    }

    Range range(int segment) {
        return new Range(headers.get(segment).first(), headers.get(segment).last());
    }

    static String nameOf(int segment) {
        return "segment " + (segment + 1);
    }

    /** The last segment to load an address, or -1. */
    int lastAt(int address) {
        return address >= 0 && address < lastLoaded.length ? lastLoaded[address] : -1;
    }

    /** The segment whose bytes include an offset of the file. */
    OptionalInt holdingOffset(int offset) {
        return IntStream.range(0, count())
                .filter(segment -> range(segment).contains(addressOfOffset(segment, offset)))
                .findFirst();
    }

    int addressOfOffset(int segment, int offset) {
        return headers.get(segment).first() + offset - headers.get(segment).offset();
    }

    Bytes bytes(int segment, int address, int size) {
        int offset = offsetOf(segment, address);
        return Bytes.copyOf(file, offset, offset + size);
    }

    /** Whether a segment loads these bytes at an address. */
    boolean holds(int segment, int address, byte[] bytes) {
        Executable.Segment header = headers.get(segment);
        int offset = offsetOf(segment, address);
        return address >= header.first()
                && address + bytes.length - 1 <= header.last()
                && Arrays.equals(file, offset, offset + bytes.length, bytes, 0, bytes.length);
    }

    /** Whether a segment does nothing but set the vectors by which DOS starts code. */
    boolean isVector(int segment) {
        return range(segment).first() >= RUNAD && range(segment).last() <= INITAD + 1;
    }

    /** The code that is called as soon as a segment has loaded. */
    OptionalInt init(int segment) {
        return word(segment, INITAD);
    }

    /** Where a segment says that the program starts. */
    OptionalInt run(int segment) {
        return word(segment, RUNAD);
    }

    /** Where the program starts once all of it has loaded. */
    int entry() {
        return (lastAt(RUNAD) < 0 ? OptionalInt.empty() : run(lastAt(RUNAD))).orElse(range(0).first());
    }

    private OptionalInt word(int segment, int address) {
        if (!range(segment).contains(address) || !range(segment).contains(address + 1)) {
            return OptionalInt.empty();
        }
        Bytes bytes = bytes(segment, address, 2);
        return OptionalInt.of(bytes.get(0) | bytes.get(1) << 8);
    }

    private int offsetOf(int segment, int address) {
        return headers.get(segment).offset() + address - headers.get(segment).first();
    }
}
