package playfield.emulator.state;

import java.util.Arrays;

/**
 * Either saves the values that it is given and gives them back, or gives the saved ones in their place. A part also
 * says what each field can hold, and a file that holds anything else is refused.
 */
public interface State {
    /** More cycles than a machine runs in a lifetime, and far from overflow. */
    long LONGEST_RUN = 1L << 52;
    /** No chip plans further ahead. The longest wait is 65,536 scan lines, by two joined timers of POKEY. */
    long FURTHEST_PLAN = 1 << 23;

    /** Whether values are being restored, so that a part knows to rebuild what it derives from them. */
    boolean restoring();

    /** Whether the values come from a file, so that {@link #require} is heeded. */
    default boolean checks() {
        return false;
    }

    /** Refuses a file, by the name of a field or a part, unless the machine can have had that value there. */
    default void require(String name, boolean possible) {}

    /** A number that does no harm whatever it is. */
    long value(String name, long value);

    default int value(String name, int value) {
        return (int) value(name, (long) value);
    }

    default boolean value(String name, boolean value) {
        return value(name, value ? 1L : 0L) != 0;
    }

    default long within(String name, long value, long least, long most) {
        long saved = value(name, value);
        require(name, saved >= least && saved <= most);
        return saved;
    }

    default int within(String name, int value, int least, int most) {
        return (int) within(name, (long) value, least, most);
    }

    /** An unsigned number of so many bits. */
    default int bits(String name, int value, int width) {
        return within(name, value, 0, (1 << width) - 1);
    }

    default void bits(String name, int[] values, int width) {
        array(name, values);
        for (int value : values) {
            require(name, value >>> width == 0);
        }
    }

    /** How many of something there have been since the machine was switched on. */
    default long count(String name, long count) {
        return within(name, count, 0, LONGEST_RUN);
    }

    /** The machine's present cycle. It comes before any {@link #cycle} or {@link #due}. */
    default long clock(String name, long cycle) {
        return count(name, cycle);
    }

    /** What {@link #clock} gave, where this {@link #checks}. */
    default long now() {
        return 0;
    }

    /** A machine cycle that has passed or is near. */
    default long cycle(String name, long cycle) {
        return within(name, cycle, -FURTHEST_PLAN, now() + FURTHEST_PLAN);
    }

    /** The machine cycle of something still to happen, or {@link Long#MAX_VALUE} for never. */
    default long due(String name, long cycle) {
        long saved = value(name, cycle);
        require(name, mayBeDue(saved));
        return saved;
    }

    default void due(String name, long[] cycles) {
        array(name, cycles);
        for (long cycle : cycles) {
            require(name, mayBeDue(cycle));
        }
    }

    private boolean mayBeDue(long cycle) {
        return cycle == Long.MAX_VALUE || (cycle >= now() && cycle <= now() + FURTHEST_PLAN);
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
        require(name, saved.length <= values.length);
        if (restoring()) {
            System.arraycopy(saved, 0, values, 0, saved.length);
        }
        return saved.length;
    }

    /** A part within this one, whose names are its own. */
    void part(String name, Stateful part);
}
