package playfield.emulator.gtia;

import static playfield.emulator.gtia.Bytes.ONES;
import static playfield.emulator.gtia.Bytes.choose;
import static playfield.emulator.gtia.Bytes.where;

/**
 * Makes a line's pixels from its signal and its sprites, and notes the collisions. It works on blocks of eight colour
 * clocks, a byte each, and may paint past the end of a span; the next span paints over that.
 */
final class Mixer {
    static final int COLOUR_REGISTERS = 9;
    static final int SPECIAL_MODES = 0xC0;

    private static final int SIXTEEN_SHADES = 0x40;
    private static final int NINE_COLOURS = 0x80;
    private static final int COLPF0 = 4;
    private static final int BLOCK = Long.BYTES;
    private static final int IS_PLAYFIELD = Integer.numberOfTrailingZeros(Signal.PLAYFIELD);
    private static final long EVEN_BYTES = 0x00FF00FF00FF00FFL;

    /** By the low two bits of four codes, the first lowest, the luminance bits of their lit pixels. */
    private static final long[] LIT = new long[0x100];

    /** Two to a colour clock. */
    final byte[] pixels = new byte[2 * Signal.LENGTH];

    private final byte[] coverage;
    private final Collisions collisions;
    private final long[] colours = new long[COLOUR_REGISTERS];
    private final Priority priority = new Priority(colours);
    private int prior;
    private boolean highResolution;

    /** All ones unless the line is blanked. */
    private long spritesShow;

    static {
        for (int codes = 0; codes < LIT.length; codes++) {
            for (int pixel = 0; pixel < Byte.SIZE; pixel++) {
                LIT[codes] |= ((codes >> (pixel ^ 1) & 1) * 0x0FL) << (Byte.SIZE * pixel);
            }
        }
    }

    Mixer(byte[] coverage, Collisions collisions) {
        this.coverage = coverage;
        this.collisions = collisions;
        priority.set(prior);
    }

    void load(byte[] latches) {
        for (int register = 0; register < COLOUR_REGISTERS; register++) {
            colours[register] = (latches[Latch.COLOURS + register] & 0xFF) * ONES;
        }
        set(Latch.PRIOR, latches[Latch.PRIOR] & 0xFF);
        set(Latch.HIGH_RESOLUTION, latches[Latch.HIGH_RESOLUTION]);
        set(Latch.BLANKED, latches[Latch.BLANKED]);
    }

    /** Takes a latch from {@link Latch#COLOURS} on. */
    void set(int latch, int value) {
        if (latch < Latch.PRIOR) {
            colours[latch - Latch.COLOURS] = value * ONES;
        } else if (latch == Latch.HIGH_RESOLUTION) {
            highResolution = value != 0;
        } else if (latch == Latch.BLANKED) {
            spritesShow = value != 0 ? 0 : -1;
        } else if (value != prior) {
            prior = value;
            priority.set(value);
        }
    }

    void paint(byte[] signal, int from, int until) {
        if ((prior & SPECIAL_MODES) != 0) {
            paintWidePixels(signal, from, until);
            return;
        }
        long lastCodes = -1;
        long lastSprites = 0;
        long left = 0;
        long right = 0;
        for (int clock = from; clock < until; clock += BLOCK) {
            long codes = Bytes.eight(signal, clock);
            long sprites = spritesAt(clock, until);
            if (((codes ^ lastCodes) | (sprites ^ lastSprites)) != 0) {
                lastCodes = codes;
                lastSprites = sprites;
                long block = sprites == 0 ? plain(codes) : withSprites(codes, sprites);
                left = Bytes.doubled((int) block);
                right = Bytes.doubled((int) (block >>> Integer.SIZE));
                if (highResolution) {
                    left = light(left, (int) codes);
                    right = light(right, (int) (codes >>> Integer.SIZE));
                }
            }
            store(clock, left, right);
        }
    }

    private long spritesAt(int clock, int until) {
        long inSpan = -1L >>> (Byte.SIZE * Math.max(0, clock + BLOCK - until));
        return Bytes.eight(coverage, clock) & spritesShow & inSpan;
    }

    private void store(int clock, long left, long right) {
        Bytes.setEight(pixels, 2 * clock, left);
        Bytes.setEight(pixels, 2 * clock + Long.BYTES, right);
    }

    private long plain(long codes) {
        long field = colours[COLPF0 + 2];
        if (!highResolution) {
            long odd = where(codes, 0);
            long front = choose(odd, colours[COLPF0 + 1], colours[COLPF0]);
            field = choose(where(codes, 1), choose(odd, colours[COLPF0 + 3], field), front);
        }
        return choose(where(codes, IS_PLAYFIELD), field, colours[Priority.BACKGROUND]);
    }

    /** A high-resolution line is all PF2, but only its lit pixels collide. */
    private long withSprites(long codes, long sprites) {
        long field = where(codes, IS_PLAYFIELD);
        if (highResolution) {
            collisions.note(sprites, 0, 0, where(codes | codes >>> 1, 0), 0);
            return priority.colour(players(sprites), 0, 0, field, fifthPlayer(sprites));
        }
        return withFields(sprites, 0, field, codes);
    }

    /** The low two bits of each byte of {@code numbers} say which playfield is there, where there is one. */
    private long withFields(long sprites, long morePlayers, long field, long numbers) {
        long odd = where(numbers, 0);
        long back = field & where(numbers, 1);
        long front = field & ~back;
        collisions.note(sprites, front & ~odd, front & odd, back & ~odd, back & odd);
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
    private long light(long eightPixels, int fourCodes) {
        // The product gathers the four pairs of bits in its top byte.
        return choose(LIT[((fourCodes & 0x03030303) * 0x01041040) >>> 24], colours[COLPF0 + 1], eightPixels);
    }

    /** In a special mode two codes make a pixel. The nine-colour mode shows it one colour clock late. */
    private void paintWidePixels(byte[] signal, int from, int until) {
        boolean nine = (prior & SPECIAL_MODES) == NINE_COLOURS;
        int delay = nine ? 1 : 0;
        long firstHalves = ((from - delay) & 1) == 0 ? EVEN_BYTES : ~EVEN_BYTES;
        for (int clock = from; clock < until; clock += BLOCK) {
            long codes = Bytes.eight(signal, clock - delay);
            long first = choose(firstHalves, codes, Bytes.eight(signal, clock - delay - 1));
            long second = choose(firstHalves, Bytes.eight(signal, clock - delay + 1), codes);
            long sprites = spritesAt(clock, until);
            long block = nine ? nineColours(first, second, sprites) : sixteenColours(first, second, sprites);
            store(clock, Bytes.doubled((int) block), Bytes.doubled((int) (block >>> Integer.SIZE)));
        }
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
