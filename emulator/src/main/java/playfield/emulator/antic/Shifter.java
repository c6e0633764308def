package playfield.emulator.antic;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import playfield.emulator.gtia.Signal;

/** Turns a byte of graphics into the signal for the colour clocks that it covers, by table. */
final class Shifter {
    private static final VarHandle INTS = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);
    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private static final int BAK = Signal.BACKGROUND;
    private static final int PF0 = Signal.PLAYFIELD;
    private static final int PF1 = PF0 + 1;
    private static final int PF2 = PF0 + 2;
    private static final int PF3 = PF0 + 3;

    private static final long[] PIXEL_PAIRS = table(8, 1, PF0, PF1, PF2, PF3);
    private static final long[][] FOUR_COLOURS = {table(8, 1, BAK, PF0, PF1, PF2), table(8, 1, BAK, PF0, PF1, PF3)};
    private static final long[][] TWO_COLOURS = {
        table(8, 1, BAK, PF0), table(8, 1, BAK, PF1), table(8, 1, BAK, PF2), table(8, 1, BAK, PF3)
    };
    private static final long[] MODE_8 = table(4, 4, BAK, PF0, PF1, PF2);
    private static final long[] MODE_9 = table(4, 2, BAK, PF0);
    private static final long[] MODE_A = table(8, 2, BAK, PF0, PF1, PF2);

    private Shifter() {}

    /** For each value of so many bits, its pixels as one byte a colour clock, the leftmost lowest. */
    private static long[] table(int bits, int clocksPerPixel, int... codes) {
        int depth = codes.length / 2;
        var table = new long[1 << bits];
        for (int value = 0; value < table.length; value++) {
            for (int clock = 0; clock < bits / depth * clocksPerPixel; clock++) {
                int pixel = value >> (bits - depth * (clock / clocksPerPixel + 1)) & (codes.length - 1);
                table[value] |= (long) codes[pixel] << (8 * clock);
            }
        }
        return table;
    }

    /** In a text mode, the top two bits of the character's name choose colours. */
    static void shift(int mode, int data, int name, byte[] signal, int clock) {
        switch (mode) {
            case 2, 3, 0xF -> INTS.set(signal, clock, (int) PIXEL_PAIRS[data]);
            case 4, 5, 0xD, 0xE -> INTS.set(signal, clock, (int) FOUR_COLOURS[name >> 7][data]);
            case 6, 7, 0xB, 0xC -> LONGS.set(signal, clock, TWO_COLOURS[name >> 6][data]);
            case 0xA -> LONGS.set(signal, clock, MODE_A[data]);
            default -> {
                long[] nibbles = mode == 8 ? MODE_8 : MODE_9;
                LONGS.set(signal, clock, nibbles[data >> 4]);
                LONGS.set(signal, clock + Long.BYTES, nibbles[data & 0xF]);
            }
        }
    }
}
