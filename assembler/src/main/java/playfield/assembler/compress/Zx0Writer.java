package playfield.assembler.compress;

import java.util.function.BooleanSupplier;
import playfield.assembler.result.Bytes;

/**
 * Writes Einar Saukas's ZX0 format, version 2, forward. Flags and numbers are bits, kept in bytes of their own that
 * stand in the stream where the first bit of each is needed.
 */
final class Zx0Writer {
    /** An offset is told in two parts: which group of so many, and where in the group. */
    static final int GROUP = 128;

    private static final int END_GROUP = 256;
    static final int MAX_OFFSET = (END_GROUP - 1) * GROUP;

    private final byte[] out;
    private int size;
    private int bitsAt;
    private int nextBit;
    private boolean lowBitIsFree;
    private int lead;

    private Zx0Writer(int plainSize) {
        // No parse is longer than one run of literals and the end mark.
        out = new byte[plainSize + 16];
    }

    /** The shortest encoding whose offsets are at most {@code reach}. */
    static Encoded encode(byte[] plain, int reach, BooleanSupplier cancelled) {
        var writer = new Zx0Writer(plain.length);
        int done = 0;
        for (Zx0Parse.Copy copy : new Zx0Parse(plain, reach).cheapest(cancelled)) {
            writer.literals(plain, done, copy.start);
            writer.copy(copy);
            done = copy.end;
        }
        writer.literals(plain, done, plain.length);
        writer.bit(true);
        writer.gamma(END_GROUP, true);
        return new Encoded(Bytes.copyOf(writer.out, 0, writer.size), writer.lead);
    }

    private void literals(byte[] plain, int from, int to) {
        if (from == to) {
            return;
        }
        if (from > 0) {
            bit(false);
        }
        gamma(to - from, false);
        System.arraycopy(plain, from, out, size, to - from);
        size += to - from;
    }

    private void copy(Zx0Parse.Copy copy) {
        int length = copy.end - copy.start;
        bit(!copy.repeatsOffset);
        if (copy.repeatsOffset) {
            gamma(length, false);
        } else {
            gamma((copy.offset - 1) / GROUP + 1, true);
            out[size++] = (byte) ((GROUP - 1 - (copy.offset - 1) % GROUP) << 1);
            lowBitIsFree = true;
            gamma(length - 1, false);
        }
        lead = Math.max(lead, copy.end - size);
    }

    /** Interlaced Elias gamma: each digit after the leading 1 follows a 0, and a 1 ends the number. */
    private void gamma(int value, boolean inverted) {
        for (int digit = Integer.highestOneBit(value) >> 1; digit > 0; digit >>= 1) {
            bit(false);
            bit(((value & digit) != 0) != inverted);
        }
        bit(true);
    }

    private void bit(boolean set) {
        if (lowBitIsFree) {
            lowBitIsFree = false;
            out[size - 1] |= (byte) (set ? 1 : 0);
            return;
        }
        if (nextBit == 0) {
            nextBit = 0x80;
            bitsAt = size++;
        }
        out[bitsAt] |= (byte) (set ? nextBit : 0);
        nextBit >>= 1;
    }
}
