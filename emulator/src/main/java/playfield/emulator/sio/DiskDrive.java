package playfield.emulator.sio;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import playfield.emulator.media.DiskImage;
import playfield.emulator.state.SaveStateException;
import playfield.emulator.state.State;
import playfield.emulator.state.Stateful;

/** Drive 1 and its commands. What a program writes is kept here, over an image that never changes. */
public final class DiskDrive implements Stateful {
    /** From {@link #bytesExpected}: the drive refuses the command. */
    static final int REFUSED = -1;
    /** The POKEY divisor that the drive offers to programs that ask for high speed. */
    static final int HIGH_SPEED_DIVISOR = 10;

    private static final int DEVICE = 0x31;
    private static final int FORMAT = '!';
    private static final int FORMAT_ENHANCED = '"';
    private static final int GET_SPEED = '?';
    private static final int GET_GEOMETRY = 'N';
    private static final int SET_GEOMETRY = 'O';
    private static final int PUT = 'P';
    private static final int READ = 'R';
    private static final int STATUS = 'S';
    private static final int WRITE = 'W';

    private static final int GEOMETRY_SIZE = 12;
    private static final int ENHANCED_SECTORS = 1040;
    private static final byte[] NOTHING = {};

    private @Nullable DiskImage disk;
    private final SortedMap<Integer, byte[]> written = new TreeMap<>();
    /** The written sectors as snapshots share them, each after its number; null when out of date. */
    private byte @Nullable [] packed = NOTHING;

    /** Puts a disk in, or with null switches the drive off. Writes to the last disk are forgotten. */
    public void insert(@Nullable DiskImage image) {
        disk = image;
        written.clear();
        packed = NOTHING;
    }

    /** The disk as an {@code .atr} file, if a program has written to it. */
    public Optional<byte[]> changedImage() {
        return disk == null || written.isEmpty() ? Optional.empty() : Optional.of(disk.bytesWith(written));
    }

    boolean answersTo(int device) {
        return disk != null && device == DEVICE;
    }

    /** How many bytes of data must follow a command, or {@link #REFUSED}. */
    int bytesExpected(int command, int sector) {
        if (disk == null) {
            return REFUSED;
        }
        boolean exists = sector >= 1 && sector <= disk.sectorCount();
        return switch (command) {
            case STATUS, FORMAT, GET_SPEED, GET_GEOMETRY -> 0;
            case FORMAT_ENHANCED -> isEnhanced(disk) ? 0 : REFUSED;
            case SET_GEOMETRY -> GEOMETRY_SIZE;
            case READ -> exists ? 0 : REFUSED;
            case PUT, WRITE -> exists ? disk.sizeOf(sector) : REFUSED;
            default -> REFUSED;
        };
    }

    /** Carries out a command that was not refused, and gives the data of its reply, which nobody may change. */
    byte[] execute(int command, int sector, byte[] data) {
        if (disk == null) {
            return NOTHING;
        }
        return switch (command) {
            case STATUS -> status(disk);
            case GET_SPEED -> new byte[] {HIGH_SPEED_DIVISOR};
            case GET_GEOMETRY -> geometry(disk);
            case FORMAT, FORMAT_ENHANCED -> format(disk);
            case READ -> written.getOrDefault(sector, disk.sector(sector));
            case PUT, WRITE -> {
                written.put(sector, data);
                packed = null;
                yield NOTHING;
            }
            // An image keeps its geometry.
            default -> NOTHING;
        };
    }

    /** The density, no errors from the controller, and the usual timeout for formatting. */
    private static byte[] status(DiskImage image) {
        int motorOn = 0x10;
        int density = isEnhanced(image) ? 0x80 : image.sectorSize() == DiskImage.LONG_SECTOR ? 0x20 : 0;
        int doubleSided = sides(image) == 2 ? 0x40 : 0;
        return new byte[] {(byte) (motorOn | doubleSided | density), (byte) 0xFF, (byte) 0xE0, 0};
    }

    /** The Percom block. A size that no floppy has is given as one long track. */
    private static byte[] geometry(DiskImage image) {
        int sectors = image.sectorCount();
        int sides = sides(image);
        int tracks = sectors / sides == 720 || isEnhanced(image) ? 40 : 1;
        boolean mfm = isEnhanced(image) || image.sectorSize() == DiskImage.LONG_SECTOR;
        return ByteBuffer.allocate(GEOMETRY_SIZE)
                .put((byte) tracks)
                .put((byte) 0)
                .putShort((short) (sectors / sides / tracks))
                .put((byte) (sides - 1))
                .put((byte) (mfm ? 4 : 0))
                .putShort((short) image.sectorSize())
                .put((byte) 0xFF)
                .array();
    }

    private byte[] format(DiskImage image) {
        for (int sector = 1; sector <= image.sectorCount(); sector++) {
            written.put(sector, new byte[image.sizeOf(sector)]);
        }
        packed = null;
        var noBadSectors = new byte[image.sectorSize()];
        Arrays.fill(noBadSectors, (byte) 0xFF);
        return noBadSectors;
    }

    private static int sides(DiskImage image) {
        return image.sectorCount() == 1440 ? 2 : 1;
    }

    private static boolean isEnhanced(DiskImage image) {
        return image.sectorCount() == ENHANCED_SECTORS && image.sectorSize() == DiskImage.SHORT_SECTOR;
    }

    @Override
    public void exchange(State state) {
        disk = DiskImage.exchange(state, disk);
        byte[] before = packed == null ? pack() : packed;
        packed = state.shared("written", before);
        if (state.restoring()) {
            unpack(ByteBuffer.wrap(packed));
        }
    }

    private byte[] pack() {
        var bytes = ByteBuffer.allocate(written.values().stream()
                .mapToInt(data -> Character.BYTES + data.length)
                .sum());
        written.forEach((sector, data) -> bytes.putShort(sector.shortValue()).put(data));
        return bytes.array();
    }

    private void unpack(ByteBuffer bytes) {
        written.clear();
        while (bytes.remaining() > Character.BYTES) {
            int sector = bytes.getChar();
            int size = bytesExpected(WRITE, sector);
            if (size == REFUSED || size > bytes.remaining()) {
                throw new SaveStateException("the save state is damaged: it writes to a sector that its disk lacks");
            }
            var data = new byte[size];
            bytes.get(data);
            written.put(sector, data);
        }
    }
}
