package playfield.emulator.state;

import java.util.Arrays;

/** Either saves the values that it is given and gives them back, or gives the saved ones in their place. */
public interface State {
    /** Whether values are being restored, so that a part knows to rebuild what it derives from them. */
    boolean restoring();

    long value(String name, long value);

    default int value(String name, int value) {
        return (int) value(name, (long) value);
    }

    default boolean value(String name, boolean value) {
        return value(name, value ? 1L : 0L) != 0;
    }

    /** An array of fixed length, which is restored in place. */
    void array(String name, byte[] values);

    /** An array of fixed length, which is restored in place. */
    void array(String name, int[] values);

    /** An array of fixed length, which is restored in place. */
    void array(String name, long[] values);

    /** An array of any length that nobody ever changes, such as a ROM. Snapshots share it and do not copy it. */
    byte[] shared(String name, byte[] bytes);

    /** The first {@code length} bytes of an array, which are restored in place. Gives their number. */
    default int prefix(String name, byte[] values, int length) {
        byte[] saved = shared(name, Arrays.copyOf(values, length));
        if (saved.length > values.length) {
            throw new SaveStateException("the save state is damaged: " + name + " has the wrong size");
        }
        if (restoring()) {
            System.arraycopy(saved, 0, values, 0, saved.length);
        }
        return saved.length;
    }

    /** A part within this one, whose names are its own. */
    void part(String name, Stateful part);
}
