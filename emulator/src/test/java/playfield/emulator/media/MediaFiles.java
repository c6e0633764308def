package playfield.emulator.media;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HexFormat;

/** Makes small files of each kind. */
public final class MediaFiles {
    public static final int ATR_HEADER = 16;

    private MediaFiles() {}

    /** Bytes from pairs of hex digits, with any spaces. */
    public static byte[] hex(String digits) {
        return HexFormat.of().parseHex(digits.replaceAll("\\s", ""));
    }

    /** A disk with packed boot sectors, in which every byte of a sector is the low byte of its number. */
    public static byte[] atr(int sectors, int sectorSize) {
        var data = new ByteArrayOutputStream();
        for (int sector = 1; sector <= sectors; sector++) {
            data.writeBytes(filled(sector <= 3 ? 128 : sectorSize, sector));
        }
        return atr(sectorSize, data.toByteArray());
    }

    public static byte[] atr(int sectorSize, byte[] data) {
        return ByteBuffer.allocate(ATR_HEADER + data.length)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putShort((short) 0x0296)
                .putShort((short) (data.length / 16))
                .putShort((short) sectorSize)
                .put((byte) (data.length >> 20))
                .put(ATR_HEADER, data)
                .array();
    }

    /** A ROM in which every byte of an 8 KB bank is the bank's number. */
    public static byte[] rom(int kilobytes) {
        var rom = new byte[kilobytes * 1024];
        for (int i = 0; i < rom.length; i++) {
            rom[i] = (byte) (i / CartridgeImage.BANK_SIZE);
        }
        return rom;
    }

    public static byte[] car(int type, byte[] rom) {
        int sum = 0;
        for (byte value : rom) {
            sum += value & 0xFF;
        }
        return ByteBuffer.allocate(16 + rom.length)
                .put("CART".getBytes(US_ASCII))
                .putInt(type)
                .putInt(sum)
                .put(16, rom)
                .array();
    }

    public static byte[] filled(int length, int value) {
        var bytes = new byte[length];
        Arrays.fill(bytes, (byte) value);
        return bytes;
    }
}
