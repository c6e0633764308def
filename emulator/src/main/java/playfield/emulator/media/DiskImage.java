package playfield.emulator.media;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import playfield.emulator.state.State;

/** An {@code .atr} file: a 16-byte header, then the sectors in order, numbered from 1. */
public final class DiskImage implements Medium {
    /** The size of every single-density sector, and of the three boot sectors of any disk. */
    public static final int SHORT_SECTOR = 128;

    public static final int LONG_SECTOR = 256;

    private static final int SIGNATURE = 0x0296;
    private static final int HEADER_SIZE = 16;
    private static final int BOOT_SECTORS = 3;
    private static final int MAX_SECTORS = 0xFFFF;

    private final byte[] file;
    private final int sectorSize;
    private final int sectorCount;
    /** How far apart the boot sectors lie in the file. */
    private final int bootStride;
    /** Where sector 4 lies in the file. */
    private final int afterBoot;

    private DiskImage(byte[] file, int sectorSize, int size) {
        this.file = file;
        this.sectorSize = sectorSize;
        // Double-density images store the short boot sectors packed, padded one by one, or packed and then padded.
        int bootArea = BOOT_SECTORS * (size % sectorSize == 0 ? sectorSize : SHORT_SECTOR);
        afterBoot = HEADER_SIZE + bootArea;
        bootStride = isBlank(file, HEADER_SIZE + BOOT_SECTORS * SHORT_SECTOR, afterBoot)
                        && !isBlank(file, HEADER_SIZE + SHORT_SECTOR, HEADER_SIZE + LONG_SECTOR)
                ? SHORT_SECTOR
                : bootArea / BOOT_SECTORS;
        sectorCount = size < bootArea ? size / bootStride : BOOT_SECTORS + (size - bootArea) / sectorSize;
    }

    public static DiskImage parse(byte[] bytes) throws MediaException {
        ByteBuffer header = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        if (bytes.length < HEADER_SIZE || header.getChar(0) != SIGNATURE) {
            throw new MediaException("not an ATR disk image: it has no 16-byte header that starts with $96 $02");
        }
        int size = (header.getChar(2) | (bytes[6] & 0xFF) << 16) * 16;
        int sectorSize = header.getChar(4);
        if (sectorSize != SHORT_SECTOR && sectorSize != LONG_SECTOR) {
            throw new MediaException("the header gives sectors of %d bytes; they must be 128 or 256", sectorSize);
        }
        if (size == 0 || size % SHORT_SECTOR != 0) {
            throw new MediaException("the header gives a size of %d bytes, which is not one or more sectors", size);
        }
        if (bytes.length - HEADER_SIZE < size) {
            throw new MediaException(
                    "the disk image is cut short: its header gives %d bytes of sectors, and the file holds %d",
                    size, bytes.length - HEADER_SIZE);
        }
        var image = new DiskImage(bytes.clone(), sectorSize, size);
        if (image.sectorCount > MAX_SECTORS) {
            throw new MediaException("the disk has %d sectors; a drive can address 65535", image.sectorCount);
        }
        return image;
    }

    private static boolean isBlank(byte[] file, int from, int to) {
        for (int i = from; i < Math.min(to, file.length); i++) {
            if (file[i] != 0) {
                return false;
            }
        }
        return true;
    }

    public int sectorCount() {
        return sectorCount;
    }

    /** The size of the sectors after the boot sectors. */
    public int sectorSize() {
        return sectorSize;
    }

    public int sizeOf(int sector) {
        return sector <= BOOT_SECTORS ? SHORT_SECTOR : sectorSize;
    }

    public byte[] sector(int sector) {
        int offset = offsetOf(sector);
        return Arrays.copyOfRange(file, offset, offset + sizeOf(sector));
    }

    /** The file's bytes with these sectors replaced, and all else as it was. */
    public byte[] bytesWith(Map<Integer, byte[]> changedSectors) {
        byte[] bytes = file.clone();
        changedSectors.forEach((sector, data) -> System.arraycopy(data, 0, bytes, offsetOf(sector), data.length));
        return bytes;
    }

    private int offsetOf(int sector) {
        return sector <= BOOT_SECTORS
                ? HEADER_SIZE + (sector - 1) * bootStride
                : afterBoot + (sector - BOOT_SECTORS - 1) * sectorSize;
    }

    /** Saves or restores what a machine holds of this kind. */
    public static @Nullable DiskImage exchange(State state, @Nullable DiskImage held) {
        return SavedMedium.exchange(state, held, medium -> medium.file, DiskImage::parse);
    }
}
