package playfield.stress.fuzz;

import java.io.IOException;
import java.util.List;

/** A reader under test. */
interface Target {
    /** Good inputs to start from. */
    List<byte[]> seeds() throws Exception;

    /** Reads an input and uses what it gave. A refusal with a message is right; anything that is thrown is a fault. */
    void read(byte[] input) throws IOException;

    static void require(boolean holds, String what) {
        if (!holds) {
            throw new AssertionError("not true: " + what);
        }
    }
}
