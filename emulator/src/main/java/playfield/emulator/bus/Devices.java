package playfield.emulator.bus;

/** Takes the accesses that the {@link Bus} cannot serve from memory unseen. */
public interface Devices {
    /** The CPU reads in cycle {@link Bus#cycle}. */
    int read(int address);

    /** The CPU cycle before which reading that address again, as it just was, gives the same and does nothing. */
    long steadyUntil(int address);

    /** The CPU writes in cycle {@link Bus#cycle}. */
    void write(int address, int value);
}
