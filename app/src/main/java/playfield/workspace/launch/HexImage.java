package playfield.workspace.launch;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.text.ParseException;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import playfield.assembler.cosmac.Rca1802;
import playfield.assembler.cpu.Cpu;
import playfield.assembler.machine.Target;
import playfield.assembler.result.Segment;
import playfield.assembler.source.Notation;
import playfield.assembler.targetfile.Block;
import playfield.assembler.targetfile.HexFile;

/**
 * A file of Intel hex or S-records, in the CPU's memory.
 *
 * @param start where the file says to start
 */
public record HexImage(List<Segment> segments, OptionalInt start) implements Program {
    public static final List<String> EXTENSIONS =
            List.of("hex", "ihx", "ihex", "int", "ins", "s19", "s28", "s37", "srec", "mot");

    private static final int MAX_FILE_SIZE = 4 << 20;
    private static final int RESET_VECTOR = 0xFFFC;

    public HexImage {
        segments = List.copyOf(segments);
    }

    public static boolean isOne(Path file) {
        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        return EXTENSIONS.stream().anyMatch(extension -> name.endsWith("." + extension));
    }

    /** Reads a file. With {@code load}, it is moved so that its lowest address is there, as a ROM burned from 0 is. */
    public static HexImage read(Path file, OptionalInt load) throws LaunchException {
        HexFile hex = parse(file);
        long lowest = hex.blocks().stream()
                .mapToLong(Block::address)
                .min()
                .orElseThrow(() -> new LaunchException(file + ": the file holds no data"));
        long shift = load.isPresent() ? load.getAsInt() - lowest : 0;
        long last = hex.blocks().stream().mapToLong(Block::end).max().orElseThrow() - 1 + shift;
        if (last >= Target.MEMORY_SIZE) {
            throw new LaunchException(file + " reaches " + Notation.address(last) + ", and memory ends at $FFFF");
        }
        return new HexImage(
                hex.blocks().stream()
                        .map(block -> new Segment((int) (block.address() + shift), block.bytes()))
                        .toList(),
                hex.start().stream()
                        .map(start -> start + shift)
                        .filter(start -> start >= 0 && start < Target.MEMORY_SIZE)
                        .mapToInt(Math::toIntExact)
                        .findFirst());
    }

    private static HexFile parse(Path file) throws LaunchException {
        try {
            return HexFile.parse(new String(InputFiles.read(file, MAX_FILE_SIZE, "the limit for a hex file"), UTF_8));
        } catch (ParseException e) {
            throw new LaunchException(file + ":" + e.getErrorOffset() + ": " + e.getMessage(), e);
        }
    }

    @Override
    public MachineKind usualMachine() {
        return MachineKind.BARE;
    }

    /** Where the file says; else where its reset vector points, if it has one; else at its lowest address. */
    int startOn(Cpu cpu) {
        int low = byteAt(RESET_VECTOR);
        int high = byteAt(RESET_VECTOR + 1);
        boolean hasVector = low >= 0 && high >= 0 && !cpu.name().equals(Rca1802.NAME);
        int lowest = segments.stream().mapToInt(Segment::address).min().orElseThrow();
        return start.orElse(hasVector ? high << 8 | low : lowest);
    }

    /** The last byte that is loaded at an address, or -1. */
    private int byteAt(int address) {
        int value = -1;
        for (Segment segment : segments) {
            int offset = address - segment.address();
            if (offset >= 0 && offset < segment.bytes().size()) {
                value = segment.bytes().get(offset);
            }
        }
        return value;
    }
}
