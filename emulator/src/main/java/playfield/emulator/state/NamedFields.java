package playfield.emulator.state;

import java.nio.ByteBuffer;
import java.util.Map;

/** Turns every kind of field into big-endian bytes under a dotted name, and back. */
final class NamedFields implements State {
    private final Map<String, byte[]> fields;
    private final boolean restoring;
    private String prefix = "";
    private long now;

    NamedFields(Map<String, byte[]> fields, boolean restoring) {
        this.fields = fields;
        this.restoring = restoring;
    }

    @Override
    public boolean restoring() {
        return restoring;
    }

    @Override
    public boolean checks() {
        return restoring;
    }

    @Override
    public void require(String name, boolean possible) {
        if (restoring && !possible) {
            throw new SaveStateException(
                    "the save state is damaged: " + prefix + name + " holds a value that the machine cannot have");
        }
    }

    @Override
    public long clock(String name, long cycle) {
        now = count(name, cycle);
        return now;
    }

    @Override
    public long now() {
        return now;
    }

    @Override
    public long value(String name, long value) {
        long[] one = {value};
        array(name, one);
        return one[0];
    }

    @Override
    public void array(String name, byte[] values) {
        byte[] saved = shared(name, values);
        if (saved.length != values.length) {
            throw new SaveStateException("the save state is damaged: " + prefix + name + " has the wrong size");
        }
        System.arraycopy(saved, 0, values, 0, values.length);
    }

    @Override
    public void array(String name, int[] values) {
        var bytes = ByteBuffer.allocate(values.length * Integer.BYTES);
        bytes.asIntBuffer().put(values);
        array(name, bytes.array());
        bytes.asIntBuffer().get(values);
    }

    @Override
    public void array(String name, long[] values) {
        var bytes = ByteBuffer.allocate(values.length * Long.BYTES);
        bytes.asLongBuffer().put(values);
        array(name, bytes.array());
        bytes.asLongBuffer().get(values);
    }

    @Override
    public byte[] shared(String name, byte[] bytes) {
        if (restoring) {
            return fields.getOrDefault(prefix + name, bytes);
        }
        if (fields.put(prefix + name, bytes) != null) {
            throw new IllegalStateException("two fields are named " + prefix + name);
        }
        return bytes;
    }

    @Override
    public void part(String name, Stateful part) {
        String outer = prefix;
        prefix += name + ".";
        part.exchange(this);
        prefix = outer;
    }
}
