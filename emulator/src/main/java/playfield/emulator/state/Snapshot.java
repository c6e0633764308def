package playfield.emulator.state;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;

/** An immutable copy of a machine's state, for use within one process. Equal states give equal snapshots. */
public final class Snapshot {
    final byte[] numbers;
    final List<byte[]> arrays;
    final List<byte[]> shared;

    Snapshot(byte[] numbers, List<byte[]> arrays, List<byte[]> shared) {
        this.numbers = numbers;
        this.arrays = arrays;
        this.shared = shared;
    }

    public static Snapshot of(Stateful root) {
        var saver = new Saver();
        root.exchange(saver);
        return new Snapshot(Arrays.copyOf(saver.numbers.array(), saver.numbers.position()), saver.arrays, saver.shared);
    }

    public void restoreTo(Stateful root) {
        root.exchange(new Restorer(ByteBuffer.wrap(numbers), arrays.iterator(), shared.iterator()));
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Snapshot that
                && Arrays.equals(numbers, that.numbers)
                && Arrays.deepEquals(arrays.toArray(), that.arrays.toArray())
                && Arrays.deepEquals(shared.toArray(), that.shared.toArray());
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(numbers);
    }

    private static final class Saver implements State {
        private ByteBuffer numbers = ByteBuffer.allocate(8192);
        private final List<byte[]> arrays = new ArrayList<>();
        private final List<byte[]> shared = new ArrayList<>();

        private ByteBuffer roomFor(int bytes) {
            if (numbers.remaining() < bytes) {
                numbers = ByteBuffer.allocate(2 * numbers.capacity() + bytes).put(numbers.flip());
            }
            return numbers;
        }

        @Override
        public boolean restoring() {
            return false;
        }

        @Override
        public long value(String name, long value) {
            roomFor(Long.BYTES).putLong(value);
            return value;
        }

        @Override
        public void array(String name, byte[] values) {
            arrays.add(values.clone());
        }

        @Override
        public void array(String name, int[] values) {
            Arrays.stream(values).forEach(roomFor(values.length * Integer.BYTES)::putInt);
        }

        @Override
        public void array(String name, long[] values) {
            Arrays.stream(values).forEach(roomFor(values.length * Long.BYTES)::putLong);
        }

        @Override
        public int prefix(String name, byte[] values, int length) {
            arrays.add(Arrays.copyOf(values, length));
            return length;
        }

        @Override
        public byte[] shared(String name, byte[] bytes) {
            shared.add(bytes);
            return bytes;
        }

        @Override
        public void part(String name, Stateful part) {
            part.exchange(this);
        }
    }

    private record Restorer(ByteBuffer numbers, Iterator<byte[]> arrays, Iterator<byte[]> shared) implements State {
        @Override
        public boolean restoring() {
            return true;
        }

        @Override
        public long value(String name, long value) {
            return numbers.getLong();
        }

        @Override
        public void array(String name, byte[] values) {
            System.arraycopy(arrays.next(), 0, values, 0, values.length);
        }

        @Override
        public void array(String name, int[] values) {
            Arrays.setAll(values, i -> numbers.getInt());
        }

        @Override
        public void array(String name, long[] values) {
            Arrays.setAll(values, i -> numbers.getLong());
        }

        @Override
        public int prefix(String name, byte[] values, int length) {
            byte[] saved = arrays.next();
            System.arraycopy(saved, 0, values, 0, saved.length);
            return saved.length;
        }

        @Override
        public byte[] shared(String name, byte[] bytes) {
            return shared.next();
        }

        @Override
        public void part(String name, Stateful part) {
            part.exchange(this);
        }
    }
}
