package playfield.emulator.antic;

import java.util.Arrays;
import playfield.emulator.gtia.Bytes;
import playfield.emulator.gtia.Signal;

/** Turns a byte of graphics into the signal for the colour clocks that it covers, by table. */
final class Shifter {
    private static final int BAK = Signal.BACKGROUND;
    private static final int PF0 = Signal.PLAYFIELD;
    private static final int PF1 = PF0 + 1;
    private static final int PF2 = PF0 + 2;
    private static final int PF3 = PF0 + 3;

    private static final long[] PIXEL_PAIRS = table(8, 1, PF0, PF1, PF2, PF3);
    private static final long[] FOUR_COLOURS = join(table(8, 1, BAK, PF0, PF1, PF2), table(8, 1, BAK, PF0, PF1, PF3));
    private static final long[] TWO_COLOURS =
            join(table(8, 1, BAK, PF0), table(8, 1, BAK, PF1), table(8, 1, BAK, PF2), table(8, 1, BAK, PF3));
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

    private static long[] join(long[]... tables) {
        return Arrays.stream(tables).flatMapToLong(Arrays::stream).toArray();
    }

    /** Shifts out the bytes from {@code from} up to {@code until}. In modes 4 to 7 their names choose the colours. */
    static void shift(int mode, byte[] data, byte[] names, int from, int until, byte[] signal, int clock) {
        switch (mode) {
            case 2, 3, 0xF -> fourClocks(PIXEL_PAIRS, data, from, until, signal, clock);
            case 0xD, 0xE -> fourClocks(FOUR_COLOURS, data, from, until, signal, clock);
            case 4, 5 -> fourNamedClocks(data, names, from, until, signal, clock);
            case 8, 9 -> sixteenClocks(mode == 8 ? MODE_8 : MODE_9, data, from, until, signal, clock);
            default -> {
                long[] table = mode == 0xA ? MODE_A : TWO_COLOURS;
                int colourBits = mode < 8 ? 0xC0 : 0;
                for (int i = from; i < until; i++) {
                    long codes = table[(names[i] & colourBits) << 2 | (data[i] & 0xFF)];
                    Bytes.setEight(signal, clock + 8 * (i - from), codes);
                }
            }
        }
    }

    private static void fourClocks(long[] table, byte[] data, int from, int until, byte[] signal, int clock) {
        for (int i = from; i < until; i++) {
            Bytes.setFour(signal, clock + 4 * (i - from), (int) table[data[i] & 0xFF]);
        }
    }

    private static void fourNamedClocks(byte[] data, byte[] names, int from, int until, byte[] signal, int clock) {
        for (int i = from; i < until; i++) {
            Bytes.setFour(
                    signal, clock + 4 * (i - from), (int) FOUR_COLOURS[(names[i] & 0x80) << 1 | (data[i] & 0xFF)]);
        }
    }

    private static void sixteenClocks(long[] nibbles, byte[] data, int from, int until, byte[] signal, int clock) {
        for (int i = from; i < until; i++) {
            Bytes.setEight(signal, clock + 16 * (i - from), nibbles[data[i] >> 4 & 0xF]);
            Bytes.setEight(signal, clock + 16 * (i - from) + 8, nibbles[data[i] & 0xF]);
        }
    }
}
