package playfield.emulator.media;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import playfield.emulator.state.State;

/** A cartridge's ROM with the circuit that switches its 8 KB banks, from a {@code .car} file or a raw dump. */
public final class CartridgeImage implements Medium {
    public static final int BANK_SIZE = 0x2000;

    private static final byte[] SIGNATURE = "CART".getBytes(US_ASCII);
    private static final int HEADER_SIZE = 16;
    private static final int KB = 1024;
    private static final Map<Integer, Type> TYPES = types();
    private static final Set<Integer> CONSOLE_TYPES = Set.of(4, 6, 7, 16, 19, 20, 71, 72, 73, 74, 159);

    /** How a cartridge chooses its banks. */
    public enum Circuit {
        STANDARD,
        XEGS,
        SWITCHABLE_XEGS,
        WILLIAMS,
        ATARIMAX,
        /** The first 1 MB AtariMax boards, which power up in their last bank. */
        OLD_ATARIMAX
    }

    private record Type(Circuit circuit, int kilobytes) {}

    private final Circuit circuit;
    private final byte[] file;
    private final byte[] rom;

    private CartridgeImage(Circuit circuit, byte[] file, byte[] rom) {
        this.file = file;
        this.circuit = circuit;
        this.rom = rom;
    }

    static boolean hasHeader(byte[] bytes) {
        return bytes.length >= HEADER_SIZE && Arrays.equals(bytes, 0, 4, SIGNATURE, 0, 4);
    }

    /** Reads a {@code .car} file, whose header gives the type and a checksum. */
    public static CartridgeImage parse(byte[] bytes) throws MediaException {
        if (!hasHeader(bytes)) {
            throw new MediaException(
                    "not a cartridge file: it has no 16-byte header that starts with CART" + " (name a raw dump .rom)");
        }
        ByteBuffer header = ByteBuffer.wrap(bytes);
        int number = header.getInt(4);
        Type type = type(number);
        byte[] rom = Arrays.copyOfRange(bytes, HEADER_SIZE, bytes.length);
        if (rom.length != type.kilobytes() * KB) {
            throw new MediaException(
                    "a cartridge of type %d has %d bytes of ROM, and the file holds %d",
                    number, type.kilobytes() * KB, rom.length);
        }
        int sum = 0;
        for (byte value : rom) {
            sum += value & 0xFF;
        }
        // Build scripts often leave the checksum zero.
        int expected = header.getInt(8);
        if (expected != 0 && expected != sum) {
            throw new MediaException(
                    "the cartridge is damaged: its header gives the checksum $%08X, and its ROM sums to $%08X",
                    expected, sum);
        }
        return new CartridgeImage(type.circuit(), bytes.clone(), rom);
    }

    private static Map<Integer, Type> types() {
        Map<Integer, Type> types = new HashMap<>();
        addDoubling(types, Circuit.STANDARD, 8, 1, 2);
        addDoubling(types, Circuit.XEGS, 32, 12, 13, 14, 23, 24, 25);
        addDoubling(types, Circuit.SWITCHABLE_XEGS, 32, 33, 34, 35, 36, 37, 38);
        addDoubling(types, Circuit.WILLIAMS, 16, 76, 22, 8);
        types.put(41, new Type(Circuit.ATARIMAX, 128));
        types.put(42, new Type(Circuit.OLD_ATARIMAX, 1024));
        types.put(75, new Type(Circuit.ATARIMAX, 1024));
        return Map.copyOf(types);
    }

    private static void addDoubling(Map<Integer, Type> types, Circuit circuit, int kilobytes, int... numbers) {
        for (int i = 0; i < numbers.length; i++) {
            types.put(numbers[i], new Type(circuit, kilobytes << i));
        }
    }

    private static Type type(int number) throws MediaException {
        Type type = TYPES.get(number);
        if (type != null) {
            return type;
        }
        if (CONSOLE_TYPES.contains(number)) {
            throw new MediaException("cartridge type %d is for the Atari 5200 console", number);
        }
        throw new MediaException(
                "cartridge type %d is not supported; 8 KB, 16 KB, XEGS, AtariMax and Williams types are",
                Integer.toUnsignedLong(number));
    }

    /** Reads a dump with no header. Its size and the bank that holds its start-up vectors tell the circuit. */
    public static CartridgeImage raw(byte[] bytes) throws MediaException {
        int size = bytes.length;
        if (Integer.bitCount(size) != 1 || size < 8 * KB || size > 1024 * KB) {
            throw new MediaException(
                    "a raw cartridge has 8, 16, 32, 64, 128, 256, 512 or 1024 KB, and the file has %d bytes", size);
        }
        var type = new Type(circuitOf(bytes), size / KB);
        int number = TYPES.keySet().stream()
                .filter(key -> type.equals(TYPES.get(key)))
                .findAny()
                .orElseThrow();
        return parse(ByteBuffer.allocate(HEADER_SIZE + size)
                .put(SIGNATURE)
                .putInt(number)
                .put(HEADER_SIZE, bytes)
                .array());
    }

    private static Circuit circuitOf(byte[] rom) throws MediaException {
        int kilobytes = rom.length / KB;
        if (kilobytes <= 16) {
            return Circuit.STANDARD;
        }
        // Only an XEGS cartridge has ROM at $8000.
        if (boots(rom, 0, 0xA000) && kilobytes != 256 && kilobytes != 512) {
            return kilobytes <= 64 ? Circuit.WILLIAMS : Circuit.ATARIMAX;
        }
        int last = rom.length / BANK_SIZE - 1;
        if (boots(rom, last, 0x8000)) {
            return kilobytes == 1024 && boots(rom, last, 0xA000) ? Circuit.OLD_ATARIMAX : Circuit.XEGS;
        }
        throw new MediaException(
                "the %d KB dump has no start-up vectors where an XEGS, AtariMax or Williams cartridge has them;"
                        + " use a .car file, which names its type",
                kilobytes);
    }

    /** Whether a bank ends as the OS expects: a zero at $BFFC, and an init vector that points into the cartridge. */
    private static boolean boots(byte[] rom, int bank, int lowestAddress) {
        int end = (bank + 1) * BANK_SIZE;
        int page = (rom[end - 1] & 0xFF) << 8;
        return rom[end - 4] == 0 && page >= lowestAddress && page < 0xC000;
    }

    public Circuit circuit() {
        return circuit;
    }

    /** How many banks there are: a power of two. */
    public int bankCount() {
        return rom.length / BANK_SIZE;
    }

    /** The whole ROM, which nobody may change. */
    public byte[] rom() {
        return rom;
    }

    /** Saves or restores what a machine holds of this kind. */
    public static @Nullable CartridgeImage exchange(State state, @Nullable CartridgeImage held) {
        return SavedMedium.exchange(state, held, medium -> medium.file, CartridgeImage::parse);
    }
}
