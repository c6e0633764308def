package playfield.emulator.gtia;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Moves several pixels or codes at once. The leftmost is the lowest byte. */
public final class Bytes {
    private static final VarHandle SHORTS = view(short[].class);
    private static final VarHandle INTS = view(int[].class);
    private static final VarHandle LONGS = view(long[].class);

    private Bytes() {}

    private static VarHandle view(Class<?> type) {
        return MethodHandles.byteArrayViewVarHandle(type, ByteOrder.LITTLE_ENDIAN);
    }

    static void setTwo(byte[] bytes, int index, short values) {
        SHORTS.set(bytes, index, values);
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
}
