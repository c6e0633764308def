package playfield.assembler.compress;

import java.io.ByteArrayOutputStream;
import playfield.assembler.result.Bytes;

/** Blocks that start with a count of 1 to 127: with bit 7 set the next byte is repeated, and without it bytes follow. */
final class Rle {
    private static final int MAX_COUNT = 127;
    private static final int REPEAT = 0x80;
    private static final int SHORTEST_RUN = 3;

    private Rle() {}

    static Encoded encode(byte[] plain) {
        var out = new ByteArrayOutputStream();
        int lead = 0;
        for (int at = 0; at < plain.length; ) {
            int count = run(plain, at);
            if (count >= SHORTEST_RUN) {
                out.write(REPEAT | count);
                out.write(plain[at]);
            } else {
                count = 1;
                while (count < MAX_COUNT && at + count < plain.length && run(plain, at + count) < SHORTEST_RUN) {
                    count++;
                }
                out.write(count);
                out.write(plain, at, count);
            }
            at += count;
            lead = Math.max(lead, at - out.size());
        }
        return new Encoded(Bytes.copyOf(out.toByteArray()), lead);
    }

    private static int run(byte[] plain, int at) {
        int count = 1;
        while (count < MAX_COUNT && at + count < plain.length && plain[at + count] == plain[at]) {
            count++;
        }
        return count;
    }
}
