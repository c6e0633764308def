package playfield.assembler.emit;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import playfield.assembler.compress.Compressor;
import playfield.assembler.compress.Encoded;
import playfield.assembler.compress.Format;
import playfield.assembler.finding.Code;
import playfield.assembler.finding.Findings;
import playfield.assembler.machine.Pool;
import playfield.assembler.machine.Range;
import playfield.assembler.machine.Target;
import playfield.assembler.machine.Window;
import playfield.assembler.model.Program;
import playfield.assembler.model.Section;
import playfield.assembler.place.Addresses;
import playfield.assembler.project.Compression;
import playfield.assembler.result.Bytes;
import playfield.assembler.result.Segment;
import playfield.assembler.size.Sizes;

/**
 * Stores the segments of a {@code .xex} encoded. Each is loaded into the end of its own place and decoded there through
 * {@code INITAD}, so only the decoder needs memory of its own, and that only during the load.
 */
public final class CompressedLoad implements UnaryOperator<List<Segment>> {
    public static final int DECODER_ROOM = 320;

    /** The decoder starts with the destination and the source, a word each, and is called just after them. */
    public static final int ARGUMENTS_SIZE = 4;

    private static final int HEADER_SIZE = 4;

    /** Below lie the OS's variables, which must never hold encoded bytes, and above lies its ROM. */
    private static final Range SAFE = new Range(0x0600, 0xBFFF);

    /** A segment's last bytes are loaded afterwards, which lets the decoder's input end beyond its output. */
    private static final int TAIL = 8;

    private static final int SHORTEST = 64;
    private static final int TRIES = 3;

    private final Format format;
    private final Compressor compressor;
    private final Segment decoder;
    private final BitSet encodable;

    /** Assembles a format's decoder at an address. */
    public interface Decoders {
        Segment at(Format format, int address);
    }

    private CompressedLoad(Format format, Compressor compressor, Segment decoder, BitSet encodable) {
        this.format = format;
        this.compressor = compressor;
        this.decoder = decoder;
        this.encodable = encodable;
    }

    /** What to do to the segments of a program's file: nothing, unless its Project asks. */
    public static UnaryOperator<List<Segment>> of(
            Program program,
            Sizes sizes,
            Addresses addresses,
            Contents contents,
            Compressor compressor,
            Decoders decoders,
            Findings findings) {
        Compression compression = program.project().compression();
        if (compression == null) {
            return UnaryOperator.identity();
        }
        BitSet free = program.target().generalPool().addresses();
        free.clear(0, SAFE.first());
        free.clear(SAFE.last() + 1, Target.MEMORY_SIZE);
        var encodable = (BitSet) free.clone();
        free.andNot(program.target().sparePool().addresses());
        for (Window window : program.banking().windows()) {
            free.andNot(window.memory().addresses());
            encodable.or(window.memory().addresses());
        }
        for (Contents.Part part : Stream.concat(contents.memory().stream(), contents.banked().stream())
                .toList()) {
            int start = part.segment().address();
            int end = start + part.segment().bytes().size();
            free.clear(start, end);
            if (compression
                    .except()
                    .contains(program.symbols().moduleName(part.section().module()))) {
                encodable.clear(start, end);
            }
        }
        int room = room(free, program, sizes, addresses, section -> true)
                .or(() -> room(free, program, sizes, addresses, Section::isPinned))
                .orElse(-1);
        if (room < 0) {
            findings.report(
                    Code.NO_ROOM_FOR_DECODER,
                    compression.span(),
                    "the decoder needs " + DECODER_ROOM
                            + " bytes of RAM that the file does not fill, and there are none");
            return UnaryOperator.identity();
        }
        return new CompressedLoad(compression.format(), compressor, decoders.at(compression.format(), room), encodable);
    }

    /** The start of a gap for the decoder, clear of some Sections' reservations too. */
    private static Optional<Integer> room(
            BitSet unfilled, Program program, Sizes sizes, Addresses addresses, Predicate<Section> isAvoided) {
        var free = (BitSet) unfilled.clone();
        for (Section section : program.sections()) {
            if (addresses.isPlaced(section) && isAvoided.test(section)) {
                int start = addresses.address(section.index());
                free.clear(start, start + sizes.size(section));
            }
        }
        return Pool.of(free).ranges().stream()
                .filter(gap -> gap.size() >= DECODER_ROOM)
                .map(gap -> gap.last() + 1 - DECODER_ROOM)
                .max(Comparator.naturalOrder());
    }

    /** The segments as they are if the decoder would cost more than it saves. */
    @Override
    public List<Segment> apply(List<Segment> segments) {
        List<Segment> load = new ArrayList<>(List.of(decoder));
        for (Segment segment : segments) {
            int end = segment.address() + segment.bytes().size();
            for (int start = segment.address(); start < end; ) {
                boolean encodes = encodable.get(start);
                int change = encodes ? encodable.nextClearBit(start) : encodable.nextSetBit(start);
                int stop = change < 0 ? end : Math.min(end, change);
                var part =
                        new Segment(start, segment.bytes().slice(start - segment.address(), stop - segment.address()));
                load.addAll(encodes ? shorter(encoded(part), List.of(part)) : List.of(part));
                start = stop;
            }
        }
        return shorter(load, segments);
    }

    private List<Segment> encoded(Segment plain) {
        int size = plain.bytes().size();
        int tail = TAIL;
        for (int tries = 0; tries < TRIES && size - tail >= SHORTEST; tries++) {
            Encoded encoded = compressor.encode(format, plain.bytes().slice(0, size - tail));
            int start = size - encoded.bytes().size();
            if (start < Short.BYTES) {
                break;
            } else if (start >= encoded.lead()) {
                int stream = plain.address() + start - Short.BYTES;
                return List.of(
                        new Segment(
                                stream,
                                wordsThen(encoded.bytes(), encoded.bytes().size())),
                        new Segment(decoder.address(), wordsThen(Bytes.NONE, plain.address(), stream)),
                        new Segment(Xex.INITAD, wordsThen(Bytes.NONE, decoder.address() + ARGUMENTS_SIZE)),
                        new Segment(plain.address() + size - tail, plain.bytes().slice(size - tail, size)));
            }
            tail += encoded.lead() - start + TAIL;
        }
        return List.of(plain);
    }

    private static Bytes wordsThen(Bytes rest, int... words) {
        var bytes = new ByteArrayOutputStream();
        Xex.words(bytes, words);
        bytes.writeBytes(rest.toArray());
        return Bytes.copyOf(bytes.toByteArray());
    }

    private static List<Segment> shorter(List<Segment> encoded, List<Segment> plain) {
        return length(encoded) < length(plain) ? encoded : plain;
    }

    private static int length(List<Segment> segments) {
        return segments.stream()
                .mapToInt(segment -> HEADER_SIZE + segment.bytes().size())
                .sum();
    }
}
