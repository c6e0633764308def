package playfield.emulator.bus;

/** Takes the accesses that the {@link Bus} cannot serve from memory unseen. */
public interface Devices {
    /** The CPU reads in cycle {@link Bus#cycle}. */
    int read(int address);

    /** The machine cycle before which reading that address again, as it just was, gives the same and does nothing. */
    default long steadyUntil(int address) {
        return 0;
    }

    /**
     * The CPU will do nothing new before a machine cycle. The machine may run ahead, and set a later budget.
     *
     * @return the CPU cycle up to which the CPU may let time pass
     */
    long waitUntil(long machineCycle);

    /** The CPU writes in cycle {@link Bus#cycle}. */
    void write(int address, int value);
}
