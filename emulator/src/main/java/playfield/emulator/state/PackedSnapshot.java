package playfield.emulator.state;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.DataFormatException;
import java.util.zip.Deflater;
import java.util.zip.Inflater;

/** A snapshot made small for keeping: deflated in pieces, which it shares with the one before where they are equal. */
public final class PackedSnapshot {
    private static final int PIECE = 4096;

    private final List<Pieces> arrays;
    private final List<byte[]> shared;
    private final long ownBytes;

    private PackedSnapshot(List<Pieces> arrays, List<byte[]> shared, long ownBytes) {
        this.arrays = arrays;
        this.shared = shared;
        this.ownBytes = ownBytes;
    }

    /** The memory that it adds to those packed before it. */
    public long ownBytes() {
        return ownBytes;
    }

    public Snapshot unpack() {
        var inflater = new Inflater(true);
        try {
            List<byte[]> plain = new ArrayList<>();
            for (Pieces pieces : arrays) {
                plain.add(pieces.inflate(inflater));
            }
            byte[] numbers = plain.remove(0);
            return new Snapshot(numbers, plain, shared);
        } catch (DataFormatException e) {
            throw new IllegalStateException(e);
        } finally {
            inflater.end();
        }
    }

    private record Pieces(int length, List<byte[]> deflated) {
        byte[] inflate(Inflater inflater) throws DataFormatException {
            byte[] plain = new byte[length];
            for (int at = 0; at < length; at += PIECE) {
                inflater.reset();
                inflater.setInput(deflated.get(at / PIECE));
                inflater.inflate(plain, at, Math.min(PIECE, length - at));
            }
            return plain;
        }
    }

    /** Packs a series of snapshots of one thing. */
    public static final class Packer {
        private static final int OVERHEAD = 24;

        private final Deflater deflater = new Deflater(Deflater.BEST_SPEED, true);
        private final byte[] room = new byte[2 * PIECE];
        private List<byte[]> lastPlain = List.of();
        private PackedSnapshot last = new PackedSnapshot(List.of(), List.of(), 0);
        private long added;

        public PackedSnapshot pack(Snapshot snapshot) {
            List<byte[]> plain = new ArrayList<>(snapshot.arrays);
            plain.add(0, snapshot.numbers);
            added = snapshot.shared.stream()
                    .filter(bytes -> !last.shared.contains(bytes))
                    .mapToLong(bytes -> bytes.length)
                    .sum();
            List<Pieces> packed = new ArrayList<>();
            for (int index = 0; index < plain.size(); index++) {
                packed.add(pack(plain.get(index), index));
            }
            lastPlain = plain;
            last = new PackedSnapshot(packed, snapshot.shared, added);
            return last;
        }

        private Pieces pack(byte[] plain, int index) {
            byte[] before = index < lastPlain.size() ? lastPlain.get(index) : new byte[0];
            List<byte[]> deflated = new ArrayList<>(plain.length / PIECE + 1);
            for (int at = 0; at < plain.length; at += PIECE) {
                int end = Math.min(at + PIECE, plain.length);
                boolean same = at < before.length
                        && Arrays.equals(plain, at, end, before, at, Math.min(at + PIECE, before.length));
                deflated.add(same ? last.arrays.get(index).deflated.get(at / PIECE) : deflate(plain, at, end));
                added += Long.BYTES;
            }
            return new Pieces(plain.length, deflated);
        }

        private byte[] deflate(byte[] plain, int from, int to) {
            deflater.reset();
            deflater.setInput(plain, from, to - from);
            deflater.finish();
            int size = deflater.deflate(room);
            added += size + OVERHEAD;
            return Arrays.copyOf(room, size);
        }
    }
}
