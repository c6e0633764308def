package playfield.emulator.gtia;

import static playfield.emulator.gtia.Bytes.ONES;
import static playfield.emulator.gtia.Bytes.choose;
import static playfield.emulator.gtia.Bytes.where;

/** Works out the pixels and the collisions of eight colour clocks at once, a byte of a long for each. */
final class Block {
    static final int CLOCKS = Long.BYTES;
    static final int COLOUR_REGISTERS = 9;
    static final int COLPF0 = 4;
    static final int SPECIAL_MODES = 0xC0;

    private static final int SIXTEEN_SHADES = 0x40;
    private static final int NINE_COLOURS = 0x80;
    private static final int IS_PLAYFIELD = Integer.numberOfTrailingZeros(Signal.PLAYFIELD);
    private static final long EVEN_BYTES = 0x00FF00FF00FF00FFL;

    /** By the low two bits of four codes, the first lowest, the luminance bits of their lit pixels. */
    private static final long[] LIT = new long[0x100];

    /** Each register in all eight bytes. */
    final long[] colours = new long[COLOUR_REGISTERS];

    boolean highResolution;

    // What came of the last block: two pixels to a colour clock, and a set of hits.
    long left;
    long right;
    long hits;

    private final Priority priority = new Priority(colours);
    private int prior;

    static {
        for (int codes = 0; codes < LIT.length; codes++) {
            for (int pixel = 0; pixel < Byte.SIZE; pixel++) {
                LIT[codes] |= ((codes >> (pixel ^ 1) & 1) * 0x0FL) << (Byte.SIZE * pixel);
            }
        }
    }

    Block() {
        setPrior(0);
    }

    void setPrior(int value) {
        prior = value;
        priority.set(value);
    }

    boolean special() {
        return (prior & SPECIAL_MODES) != 0;
    }

    boolean hasNineColours() {
        return (prior & SPECIAL_MODES) == NINE_COLOURS;
    }

    /** Takes the signal from a colour clock on, and a byte of sprites for each clock. */
    void workOut(byte[] signal, int clock, long sprites) {
        long codes = Bytes.eight(signal, clock);
        hits = 0;
        long block = special() ? wideBlock(signal, clock, sprites) : withSprites(codes, sprites);
        left = Bytes.doubled((int) block);
        right = Bytes.doubled((int) (block >>> Integer.SIZE));
        if (highResolution && !special()) {
            left = light(left, (int) codes);
            right = light(right, (int) (codes >>> Integer.SIZE));
        }
    }

    /** A high-resolution line is all PF2, but only its lit pixels collide. */
    private long withSprites(long codes, long sprites) {
        long field = where(codes, IS_PLAYFIELD);
        if (highResolution) {
            hits = Collisions.hits(sprites, 0, 0, where(codes | codes >>> 1, 0), 0);
            return priority.colour(players(sprites), 0, 0, field, fifthPlayer(sprites));
        }
        return withFields(sprites, 0, field, codes);
    }

    /** The low two bits of each byte of {@code numbers} say which playfield is there, where there is one. */
    private long withFields(long sprites, long morePlayers, long field, long numbers) {
        long odd = where(numbers, 0);
        long back = field & where(numbers, 1);
        long front = field & ~back;
        hits = Collisions.hits(sprites, front & ~odd, front & odd, back & ~odd, back & odd);
        long pf3 = (back & odd) | fifthPlayer(sprites);
        return priority.colour(players(sprites) | morePlayers, front & ~odd, front & odd, back & ~odd, pf3);
    }

    private long players(long sprites) {
        return (prior & Priority.FIFTH_PLAYER) != 0 ? sprites : sprites | sprites >>> Gtia.PLAYERS;
    }

    private long fifthPlayer(long sprites) {
        return (prior & Priority.FIFTH_PLAYER) != 0 ? Bytes.whereAnyOfFour(sprites >>> Gtia.PLAYERS) : 0;
    }

    /** A high-resolution pixel that is set gives PF1's luminance to whatever colour is there. */
    long light(long eightPixels, int fourCodes) {
        // The product gathers the four pairs of bits in its top byte.
        return choose(LIT[((fourCodes & 0x03030303) * 0x01041040) >>> 24], colours[COLPF0 + 1], eightPixels);
    }

    /** In a special mode two codes make a pixel. The nine-colour mode shows it one colour clock late. */
    private long wideBlock(byte[] signal, int clock, long sprites) {
        int at = hasNineColours() ? clock - 1 : clock;
        long firstHalves = (at & 1) == 0 ? EVEN_BYTES : ~EVEN_BYTES;
        long codes = Bytes.eight(signal, at);
        long first = choose(firstHalves, codes, Bytes.eight(signal, at - 1));
        return widePixels(first, choose(firstHalves, Bytes.eight(signal, at + 1), codes), sprites);
    }

    long widePixels(long first, long second, long sprites) {
        return hasNineColours() ? nineColours(first, second, sprites) : sixteenColours(first, second, sprites);
    }

    private long nineColours(long first, long second, long sprites) {
        long player = choose(where(second, 0), 2 * ONES, ONES);
        player = choose(where(second, 1), player << 2, player) & ~where(first | first >>> 1, 0);
        // Background in the second half of a pixel mutes the playfield.
        return withFields(sprites, player, where(first, 0) & where(second, IS_PLAYFIELD), second);
    }

    private long sixteenColours(long first, long second, long sprites) {
        long value = (first & (3 * ONES)) << 2 | (second & (3 * ONES));
        long under = sprites == 0 ? colours[Priority.BACKGROUND] : withFields(sprites, 0, 0, 0);
        long tinted = (prior & SPECIAL_MODES) == SIXTEEN_SHADES
                ? under | value
                : (under | value << 4) & (Bytes.whereAnyOfFour(value) | ~(0x0F * ONES));
        return sprites == 0 ? tinted : choose(Bytes.whereAnyOfFour(players(sprites)), under, tinted);
    }
}
