package playfield.assembler.emit;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import playfield.assembler.model.Program;
import playfield.assembler.project.RunTime;

/** A bootable double-density diskette: the boot record, storage from sector 4, and then the first Phase as segments. */
final class Atr {
    private static final int SIGNATURE = 0x0296;
    private static final int HEADER_SIZE = 16;
    private static final int PARAGRAPH = 16;
    private static final int SECTOR_SIZE = 256;
    private static final int BOOT_ADDRESS = 0x0700;
    private static final int BOOT_SECTORS = 3;
    private static final int BOOT_SIZE = BOOT_SECTORS * 128;
    private static final int USUAL_SECTORS = 720;

    /** What leaves room, below sector 65,536, for all of memory in segments of one byte. */
    static final int MOST_STORAGE = 64_000 * SECTOR_SIZE;

    private Atr() {}

    /**
     * The file.
     *
     * @param sectorCell where the boot record holds the number of the segments' first sector
     */
    static byte[] write(Contents contents, Program program, int sectorCell) {
        ByteBuffer boot = ByteBuffer.allocate(BOOT_SIZE).order(ByteOrder.LITTLE_ENDIAN);
        List<Contents.Part> loaded = new ArrayList<>();
        for (Contents.Part part : contents.memory()) {
            if (program.moduleName(part.section()).equals(RunTime.BOOT)) {
                part.segment().bytes().copyInto(boot.array(), part.segment().address() - BOOT_ADDRESS);
            } else {
                loaded.add(part);
            }
        }
        var segments = new ByteArrayOutputStream();
        Xex.segments(segments, Contents.joined(loaded));
        Xex.words(segments, Xex.SIGNATURE);
        int stored = sectors(contents.storage().size());
        boot.putShort(sectorCell - BOOT_ADDRESS, (short) (BOOT_SECTORS + 1 + stored));

        int size = BOOT_SIZE + SECTOR_SIZE * Math.max(USUAL_SECTORS - BOOT_SECTORS, stored + sectors(segments.size()));
        ByteBuffer file = ByteBuffer.allocate(HEADER_SIZE + size).order(ByteOrder.LITTLE_ENDIAN);
        file.putShort((short) SIGNATURE)
                .putShort((short) (size / PARAGRAPH))
                .putShort((short) SECTOR_SIZE)
                .put((byte) ((size / PARAGRAPH) >> Short.SIZE));
        file.position(HEADER_SIZE).put(boot.array()).put(contents.storage().toArray());
        file.position(HEADER_SIZE + BOOT_SIZE + SECTOR_SIZE * stored).put(segments.toByteArray());
        return file.array();
    }

    private static int sectors(int bytes) {
        return (bytes + SECTOR_SIZE - 1) / SECTOR_SIZE;
    }
}
