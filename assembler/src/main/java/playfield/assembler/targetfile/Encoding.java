package playfield.assembler.targetfile;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;

/**
 * How a target file is written.
 *
 * @param lineLength the most data bytes on a line
 * @param fill the byte for the gaps in a format that has no addresses
 */
public record Encoding(TargetFormat format, int lineLength, int fill) {
    public static final int SHORTEST_LINE = 8;
    public static final int USUAL_LINE = 16;
    public static final int LONGEST_LINE = 32;
    /** The most that a format with no addresses may span, gaps included. */
    public static final int LARGEST_IMAGE = 16 << 20;

    private static final int INTEL_PAGE = 0x10000;

    public Encoding {
        if (!isLineLength(lineLength)) {
            throw new IllegalArgumentException("no target file has lines of " + lineLength + " bytes");
        }
    }

    public static Encoding of(TargetFormat format) {
        return new Encoding(format, USUAL_LINE, 0);
    }

    public static boolean isLineLength(long length) {
        return length >= SHORTEST_LINE && length <= LONGEST_LINE;
    }

    /** The file for blocks that do not overlap. Each starts a line, and they keep their order. */
    public byte[] write(List<Block> blocks) {
        if (format == TargetFormat.BIN) {
            return image(blocks);
        }
        var records = new Records(format);
        if (format.hasAddresses()) {
            blocks.forEach(block -> cut(block.address(), block.bytes().toArray(), records));
        } else {
            cut(0, image(blocks), records);
        }
        return records.finish().getBytes(StandardCharsets.US_ASCII);
    }

    /** How many addresses there are from the lowest byte to the highest. */
    public static long span(List<Block> blocks) {
        return blocks.stream().mapToLong(Block::end).max().orElse(0) - start(blocks);
    }

    private static long start(List<Block> blocks) {
        return blocks.stream().mapToLong(Block::address).min().orElse(0);
    }

    private byte[] image(List<Block> blocks) {
        byte[] image = new byte[Math.toIntExact(span(blocks))];
        Arrays.fill(image, (byte) fill);
        long start = start(blocks);
        blocks.forEach(block -> block.bytes().copyInto(image, (int) (block.address() - start)));
        return image;
    }

    private void cut(long address, byte[] bytes, Records records) {
        boolean paged = format == TargetFormat.INT || format == TargetFormat.INS;
        int done = 0;
        while (done < bytes.length) {
            long at = address + done;
            int room = paged ? INTEL_PAGE - (int) (at % INTEL_PAGE) : lineLength;
            int count = Math.min(Math.min(lineLength, room), bytes.length - done);
            records.data(at, Arrays.copyOfRange(bytes, done, done + count));
            done += count;
        }
    }
}
