package playfield.emulator;

import java.util.HexFormat;
import playfield.emulator.machine.Machine;

/** Machine code and data written as hex bytes, such as {@code "A9 01"}. */
public final class Code {
    private Code() {}

    public static byte[] bytes(String hex) {
        return HexFormat.of().parseHex(hex.replace(" ", ""));
    }

    public static void poke(Machine machine, int address, String hex) {
        byte[] bytes = bytes(hex);
        for (int i = 0; i < bytes.length; i++) {
            machine.poke(address + i, bytes[i] & 0xFF);
        }
    }
}
