package playfield.assembler.result;

import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Bytes that cannot be changed. */
public final class Bytes {
    public static final Bytes NONE = new Bytes(new byte[0]);

    private final byte[] bytes;

    private Bytes(byte[] bytes) {
        this.bytes = bytes;
    }

    public static Bytes copyOf(byte[] bytes) {
        return new Bytes(bytes.clone());
    }

    public static Bytes copyOf(byte[] bytes, int from, int to) {
        return new Bytes(Arrays.copyOfRange(bytes, from, to));
    }

    /** Some, one after another. */
    public static Bytes join(List<Bytes> parts) {
        int size = 0;
        for (Bytes part : parts) {
            size += part.size();
        }
        byte[] all = new byte[size];
        int at = 0;
        for (Bytes part : parts) {
            part.copyInto(all, at);
            at += part.size();
        }
        return new Bytes(all);
    }

    public int size() {
        return bytes.length;
    }

    /** A byte, from 0 to 255. */
    public int get(int index) {
        return bytes[index] & 0xFF;
    }

    public Bytes slice(int from, int to) {
        return copyOf(bytes, from, to);
    }

    public void copyInto(byte[] into, int at) {
        System.arraycopy(bytes, 0, into, at, bytes.length);
    }

    public byte[] toArray() {
        return bytes.clone();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Bytes that && Arrays.equals(bytes, that.bytes);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(bytes);
    }

    /** Capital hex pairs with spaces between, such as {@code A9 00}. */
    @Override
    public String toString() {
        return HexFormat.ofDelimiter(" ").withUpperCase().formatHex(bytes);
    }
}
