package playfield.stress.fuzz;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import playfield.emulator.media.CartridgeImage;
import playfield.emulator.media.DiskImage;
import playfield.emulator.media.Executable;
import playfield.emulator.media.MediaException;
import playfield.emulator.media.Medium;

/** Opens a medium, and reads the edges of each of its parts. */
record MediumTarget(List<String> names, List<byte[]> seeds) implements Target {
    private static final int HEADER = 16;

    static Target executables() {
        return new MediumTarget(
                List.of("a.xex"),
                Stream.of("ffff00200220a90060", "ffff0006000660e202e3020006ffff00200120ea60e002e10200201a1a1a")
                        .map(HexFormat.of()::parseHex)
                        .toList());
    }

    static Target disks() {
        return new MediumTarget(
                List.of("a.atr"), List.of(disk(128, 128), disk(128, 640), disk(256, 896), disk(256, 1280)));
    }

    static Target cartridges() {
        return new MediumTarget(
                List.of("a.car", "a.rom"),
                List.of(cartridge(1, 8), cartridge(76, 16), cartridge(12, 32), new byte[8192], new byte[32768]));
    }

    @Override
    public void read(byte[] input) {
        for (String name : names) {
            try {
                use(Medium.open(name, input), input);
            } catch (MediaException refused) {
                Target.require(refused.getMessage() != null, "a refusal says why");
            }
        }
    }

    private static void use(Medium medium, byte[] file) {
        if (medium instanceof Executable program) {
            for (Executable.Segment segment : program.segments()) {
                Target.require(program.byteAt(segment, segment.last()) >= 0, "a segment lies in the file");
            }
        } else if (medium instanceof DiskImage disk) {
            for (int sector = 1; sector <= disk.sectorCount(); sector++) {
                Target.require(
                        Arrays.equals(disk.bytesWith(Map.of(sector, disk.sector(sector))), file),
                        "writing a sector back changes nothing");
            }
        } else if (medium instanceof CartridgeImage cartridge) {
            Target.require(Integer.bitCount(cartridge.bankCount()) == 1, "the banks are a power of two");
        }
    }

    private static byte[] disk(int sectorSize, int size) {
        return ByteBuffer.allocate(HEADER + size)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putShort((short) 0x0296)
                .putShort((short) (size / 16))
                .putShort((short) sectorSize)
                .array();
    }

    private static byte[] cartridge(int type, int kilobytes) {
        return ByteBuffer.allocate(HEADER + kilobytes * 1024)
                .put("CART".getBytes(US_ASCII))
                .putInt(type)
                .array();
    }
}
