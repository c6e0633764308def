package playfield.emulator.gtia;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Moves several pixels or codes at once. The leftmost is the lowest byte. */
public final class Bytes {
    /** A one in each of the eight bytes. */
    public static final long ONES = 0x0101010101010101L;

    private static final VarHandle INTS = view(int[].class);
    private static final VarHandle LONGS = view(long[].class);

    private Bytes() {}

    private static VarHandle view(Class<?> type) {
        return MethodHandles.byteArrayViewVarHandle(type, ByteOrder.LITTLE_ENDIAN);
    }

    public static void setFour(byte[] bytes, int index, int values) {
        INTS.set(bytes, index, values);
    }

    public static void setEight(byte[] bytes, int index, long values) {
        LONGS.set(bytes, index, values);
    }

    public static long eight(byte[] bytes, int index) {
        return (long) LONGS.get(bytes, index);
    }

    /** $FF in each byte that has this bit set, and zero in the others. */
    public static long where(long bytes, int bit) {
        return (bytes >>> bit & ONES) * 0xFF;
    }

    /** $FF in each byte whose low four bits are not all zero. */
    static long whereAnyOfFour(long bytes) {
        return where((bytes & (0x0F * ONES)) + 0x0F * ONES, 4);
    }

    static long choose(long where, long set, long clear) {
        return clear ^ ((set ^ clear) & where);
    }

    /** Each of four bytes twice. */
    static long doubled(int bytes) {
        long pairs = Integer.toUnsignedLong(bytes);
        pairs = (pairs | pairs << 16) & 0x0000FFFF0000FFFFL;
        return ((pairs | pairs << 8) & 0x00FF00FF00FF00FFL) * 0x101;
    }

    /** The eight bytes ORed together. */
    static long union(long bytes) {
        long four = bytes | bytes >>> 32;
        long two = four | four >>> 16;
        return (two | two >>> 8) & 0xFF;
    }
}
