package playfield.assembler.targetfile;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HexFormat;

/** The lines of one target file in a text format. */
final class Records {
    static final int INTEL_DATA = 0;
    static final int INTEL_END = 1;
    static final int INTEL_UPPER_ADDRESS = 4;

    private static final HexFormat HEX = HexFormat.of().withUpperCase();
    private static final HexFormat SPACED = HEX.withDelimiter(" ");
    private static final byte[] NOTHING = {};
    private static final int FPC_BASE = 85;

    private final TargetFormat format;
    private final StringBuilder text = new StringBuilder();
    private long upperAddress;
    private long end;
    private int count;

    Records(TargetFormat format) {
        this.format = format;
        if (format == TargetFormat.INS) {
            line(intel(INTEL_UPPER_ADDRESS, 0, field(0, 2)));
        }
    }

    void data(long address, byte[] data) {
        byte[] at = field(address, format.addressBits() / Byte.SIZE);
        byte[] size = field(data.length, 1);
        line(
                switch (format) {
                    case BIN, HEX -> hex(data);
                    case AP1 -> hex(at) + ": " + SPACED.formatHex(data);
                    case INT, INS -> upperAddressFor(address) + intel(INTEL_DATA, address, data);
                    case S19, S28, S37 -> motorola(at.length - 1, at, data);
                    case MOS -> mos(join(size, at, data));
                    case SIG -> ":" + signetics(join(at, size)) + signetics(data);
                    case TEK -> "/" + tektronix(join(at, size)) + tektronix(data);
                    case E52 -> hex(size) + " " + hex(at) + ":" + SPACED.formatHex(data) + " " + word(sum(data));
                    case FPC -> fourPacked(at, data);
                });
        end = address + data.length;
        count++;
    }

    String finish() {
        byte[] zero = field(0, format.addressBits() / Byte.SIZE);
        switch (format) {
            case INT, INS -> line(intel(INTEL_END, 0, NOTHING));
            case S19, S28, S37 -> line(motorola(11 - zero.length, zero, NOTHING));
            case MOS -> line(mos(join(field(0, 1), field(count, 2))));
            case SIG -> line(":" + word(end) + "00");
            case TEK -> line("/" + tektronix(join(field(end, 2), field(0, 1))));
            case FPC -> line(base85(new byte[Integer.BYTES]));
            case BIN, HEX, AP1, E52 -> {}
        }
        return text.toString();
    }

    private void line(String line) {
        text.append(line).append(format == TargetFormat.AP1 ? '\r' : '\n');
    }

    private String upperAddressFor(long address) {
        long before = upperAddress;
        upperAddress = address >> Short.SIZE;
        return upperAddress == before ? "" : intel(INTEL_UPPER_ADDRESS, 0, field(upperAddress, 2)) + "\n";
    }

    private static String intel(int type, long address, byte[] data) {
        byte[] body = join(field(data.length, 1), field(address, 2), field(type, 1), data);
        return ":" + checked(body, -sum(body));
    }

    private static String motorola(int type, byte[] address, byte[] data) {
        byte[] body = join(field(address.length + data.length + 1L, 1), address, data);
        return "S" + type + checked(body, ~sum(body));
    }

    private static String mos(byte[] body) {
        return ";" + hex(body) + word(sum(body));
    }

    private static String signetics(byte[] bytes) {
        int check = 0;
        for (byte value : bytes) {
            check = (check ^ value) & 0xFF;
            check = check << 1 | check >> 7;
        }
        return checked(bytes, check);
    }

    private static String tektronix(byte[] bytes) {
        int digits = 0;
        for (byte value : bytes) {
            digits += (value >> 4 & 0xF) + (value & 0xF);
        }
        return checked(bytes, digits);
    }

    private static String fourPacked(byte[] address, byte[] data) {
        byte[] padded = Arrays.copyOf(data, (data.length + 3) & ~3);
        byte[] body = join(field(address.length + (long) data.length, 1), field(0, 2), address, padded);
        return base85(join(field(-sum(body), 1), body));
    }

    private static String base85(byte[] bytes) {
        var line = new StringBuilder("$");
        for (ByteBuffer groups = ByteBuffer.wrap(bytes); groups.hasRemaining(); ) {
            long group = Integer.toUnsignedLong(groups.getInt());
            int at = line.length();
            for (int place = 0; place < 5; place++, group /= FPC_BASE) {
                int digit = '%' + (int) (group % FPC_BASE);
                line.insert(at, (char) (digit < '*' ? digit : digit + 1));
            }
        }
        return line.toString();
    }

    static int sum(byte[] bytes) {
        int sum = 0;
        for (byte value : bytes) {
            sum += value & 0xFF;
        }
        return sum;
    }

    private static String checked(byte[] bytes, int checksum) {
        return hex(bytes) + HEX.toHexDigits((byte) checksum);
    }

    private static String hex(byte[] bytes) {
        return HEX.formatHex(bytes);
    }

    private static String word(long value) {
        return HEX.toHexDigits((short) value);
    }

    /** The low bytes of a value, the highest first. */
    private static byte[] field(long value, int size) {
        byte[] all = ByteBuffer.allocate(Long.BYTES).putLong(value).array();
        return Arrays.copyOfRange(all, Long.BYTES - size, Long.BYTES);
    }

    private static byte[] join(byte[]... parts) {
        int size = 0;
        for (byte[] part : parts) {
            size += part.length;
        }
        ByteBuffer joined = ByteBuffer.allocate(size);
        for (byte[] part : parts) {
            joined.put(part);
        }
        return joined.array();
    }
}
