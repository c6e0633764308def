package playfield.assembler.targetfile;

import java.text.ParseException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.OptionalLong;
import playfield.assembler.result.Bytes;

/**
 * What a file of Intel hex or Motorola S-records holds.
 *
 * @param start where it says to start; writers that know no start put 0, so that counts as none
 */
public record HexFile(List<Block> blocks, OptionalLong start) {
    public HexFile {
        blocks = List.copyOf(blocks);
    }

    /** Reads the text of a file. A fault has a message for the user, and the number of its line as its offset. */
    public static HexFile parse(String text) throws ParseException {
        var reader = new Reader();
        // CP/M-era tools pad a file with Ctrl-Z.
        for (String line :
                text.replace("\uFEFF", "").replace("\u001A", "").lines().toList()) {
            reader.read(line.strip());
        }
        if (reader.needsEnd) {
            throw reader.fault("the end record `:00000001FF` is missing, so the file may be cut short");
        }
        return new HexFile(reader.blocks, reader.start == 0 ? OptionalLong.empty() : OptionalLong.of(reader.start));
    }

    private static final class Reader {
        private static final int INTEL_SEGMENT = 2;
        private static final int INTEL_SEGMENT_START = 3;
        private static final int INTEL_START = 5;
        /** For each type of S-record, the bytes of its address field. */
        private static final String ADDRESS_SIZES = "2234023432";

        private final List<Block> blocks = new ArrayList<>();
        private int line;
        private int dataRecords;
        private long base;
        private long start;
        private boolean needsEnd;

        void read(String record) throws ParseException {
            line++;
            if (record.startsWith(":")) {
                intel(bytes(record.substring(1)));
            } else if (record.matches("[Ss][0-35-9].*")) {
                motorola(record.charAt(1) - '0', bytes(record.substring(2)));
            } else if (!record.isEmpty()) {
                throw fault("a record starts with `:` in Intel hex, or with `S` and its type in S-records");
            }
        }

        private void intel(byte[] record) throws ParseException {
            check(record, 5, 5, 0);
            int size = record[0] & 0xFF;
            int type = record[3] & 0xFF;
            needsEnd = type != Records.INTEL_END;
            if (type == Records.INTEL_DATA) {
                data(base + number(record, 1, 2), record, 4);
            } else if ((type == INTEL_SEGMENT || type == Records.INTEL_UPPER_ADDRESS) && size == 2) {
                base = number(record, 4, 2) << (type == INTEL_SEGMENT ? 4 : 16);
            } else if (type == INTEL_SEGMENT_START && size == 4) {
                start = (number(record, 4, 2) << 4) + number(record, 6, 2);
            } else if (type == INTEL_START && size == 4) {
                start = number(record, 4, 4);
            } else if (type == Records.INTEL_END) {
                // 8-bit tools give the start here.
                start = start != 0 ? start : number(record, 1, 2);
            } else {
                throw fault("Intel hex has no record of type " + type + " and length " + size);
            }
        }

        private void motorola(int type, byte[] record) throws ParseException {
            int addressSize = ADDRESS_SIZES.charAt(type) - '0';
            check(record, addressSize + 2, 1, 0xFF);
            long address = number(record, 1, addressSize);
            if (type >= 7) {
                start = address;
            } else if (type >= 5 && address != dataRecords) {
                throw fault("this counts " + address + " data records, and " + dataRecords + " came before it");
            } else if (type >= 1 && type <= 3) {
                data(address, record, 1 + addressSize);
            }
        }

        private void data(long address, byte[] record, int from) {
            dataRecords++;
            if (from < record.length - 1) {
                blocks.add(new Block(address, Bytes.copyOf(record, from, record.length - 1)));
            }
        }

        /** Checks a record whose first byte counts all but so many of its bytes, and whose bytes have a known sum. */
        private void check(byte[] record, int shortest, int uncounted, int sum) throws ParseException {
            if (record.length < shortest || record.length != (record[0] & 0xFF) + uncounted) {
                throw fault("the record is not as long as its count says");
            }
            if ((Records.sum(record) & 0xFF) != sum) {
                throw fault("the checksum is wrong");
            }
        }

        private byte[] bytes(String digits) throws ParseException {
            if (digits.length() % 2 != 0 || !digits.chars().allMatch(HexFormat::isHexDigit)) {
                throw fault("a record is made of pairs of hex digits");
            }
            return HexFormat.of().parseHex(digits);
        }

        private static long number(byte[] record, int from, int size) {
            long number = 0;
            for (int i = from; i < from + size; i++) {
                number = number << Byte.SIZE | (record[i] & 0xFF);
            }
            return number;
        }

        private ParseException fault(String message) {
            return new ParseException(message, line);
        }
    }
}
