package playfield.workspace.history;

import java.util.Arrays;
import java.util.BitSet;
import playfield.assembler.machine.Target;

/** The addresses that a stretch of history read and wrote, so that a search replays only where it may find something. */
public final class Footprint {
    private static final int WORDS = Target.MEMORY_SIZE / Long.SIZE;

    private long[] read = new long[WORDS];
    private long[] written = new long[WORDS];

    /** Whether any of the addresses was read. To run an instruction is to read it. */
    public boolean readAny(BitSet addresses) {
        return BitSet.valueOf(read).intersects(addresses);
    }

    public boolean wroteAny(BitSet addresses) {
        return BitSet.valueOf(written).intersects(addresses);
    }

    void add(Executed step) {
        for (int access = 0; access < step.accesses; access++) {
            int address = step.addresses[access];
            long[] words = step.writes[access] ? written : read;
            // Nearly every bit is set already, and a store would make the next access to its word wait.
            if ((words[address >> 6] & (1L << address)) == 0) {
                words[address >> 6] |= 1L << address;
            }
        }
    }

    /** Shares what is equal with an earlier footprint that no longer changes, and gives the bytes left its own. */
    long shareWith(Footprint earlier) {
        boolean sameRead = Arrays.equals(read, earlier.read);
        boolean sameWritten = Arrays.equals(written, earlier.written);
        read = sameRead ? earlier.read : read;
        written = sameWritten ? earlier.written : written;
        return (long) WORDS * Long.BYTES * ((sameRead ? 0 : 1) + (sameWritten ? 0 : 1));
    }

    Footprint copy() {
        var copy = new Footprint();
        copy.read = read.clone();
        copy.written = written.clone();
        return copy;
    }
}
