package playfield.emulator.machine;

/**
 * Is told of everything that a machine does, for traces, profiles and watchpoints. It may look at the machine from
 * {@link #instruction} and {@link #interrupt}, and never changes it.
 */
public interface Observer {
    /** An instruction is about to run. Its bus accesses follow. */
    default void instruction(long cycle, int address) {}

    /** The CPU is about to enter the interrupt of that name, such as {@code dli}. Its bus accesses follow. */
    default void interrupt(long cycle, String name) {}

    /** A read by the CPU, dummy reads included. */
    default void read(long cycle, int address, int value) {}

    /** A write by the CPU, dummy writes included. */
    default void write(long cycle, int address, int value) {}

    /** A store that took no cycle: a loader's, the fast disk's or a debugger's. */
    default void poked(int address) {}

    /** A cycle taken by the video chip. These come at the end of their scan line; a refresh has the address -1. */
    default void fetch(long cycle, Fetch kind, int address) {}
}
