package playfield.emulator.gtia;

import static playfield.emulator.gtia.Bytes.ONES;
import static playfield.emulator.gtia.Bytes.choose;
import static playfield.emulator.gtia.Bytes.where;

/**
 * Makes a line's pixels from its signal and its sprites, and notes the collisions. It works on blocks of eight colour
 * clocks, a byte each, and may paint past the end of a span; the next span paints over that. The playfield comes from a
 * table, and only the blocks with a sprite are worked out in full.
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

    private static final int PAIR = 0x3F;

    /** Each code as the byte of its own number. */
    private static final long EVERY_CODE = 0x0706050400000000L;

    /** By the low two bits of four codes, the first lowest, the luminance bits of their lit pixels. */
    private static final long[] LIT = new long[0x100];

    /** Two to a colour clock. */
    final byte[] pixels = new byte[2 * Signal.LENGTH];

    private final Sprites shapes;
    private final Collisions collisions;
    private final long[] colours = new long[COLOUR_REGISTERS];
    private final Priority priority = new Priority(colours);
    private final byte[] values = new byte[Latch.COUNT];
    private int prior;
    private boolean highResolution;

    private boolean blanked;

    /** By two neighbouring codes, the second three bits up, their four pixels where there is no sprite. */
    private final int[] pairs = new int[PAIR + 1];

    private boolean pairsValid;

    static {
        for (int codes = 0; codes < LIT.length; codes++) {
            for (int pixel = 0; pixel < Byte.SIZE; pixel++) {
                LIT[codes] |= ((codes >> (pixel ^ 1) & 1) * 0x0FL) << (Byte.SIZE * pixel);
            }
        }
    }

    Mixer(Sprites shapes, Collisions collisions) {
        this.shapes = shapes;
        this.collisions = collisions;
        priority.set(prior);
    }

    void load(byte[] latches) {
        long first = Bytes.eight(latches, Latch.COLOURS);
        long second = Bytes.eight(latches, Latch.COLOURS + Long.BYTES);
        if (first != Bytes.eight(values, Latch.COLOURS) || second != Bytes.eight(values, Latch.COLOURS + Long.BYTES)) {
            for (int latch = Latch.COLOURS; latch <= Latch.BLANKED; latch++) {
                if (latches[latch] != values[latch]) {
                    set(latch, latches[latch] & 0xFF);
                }
            }
        }
    }

    /** Takes a latch from {@link Latch#COLOURS} on. */
    void set(int latch, int value) {
        values[latch] = (byte) value;
        pairsValid &= latch < Latch.COLOURS + COLPF0 && (prior & SPECIAL_MODES) != NINE_COLOURS;
        if (latch < Latch.PRIOR) {
            colours[latch - Latch.COLOURS] = value * ONES;
        } else if (latch == Latch.HIGH_RESOLUTION) {
            highResolution = value != 0;
        } else if (latch == Latch.BLANKED) {
            blanked = value != 0;
        } else {
            prior = value;
            priority.set(value);
        }
    }

    void paint(byte[] signal, int from, int until) {
        if (!pairsValid) {
            makePairs();
        }
        int delay = (prior & SPECIAL_MODES) == NINE_COLOURS ? 1 : 0;
        int evenStart = from;
        if ((prior & SPECIAL_MODES) != 0 && ((from - delay) & 1) != 0) {
            paintBlock(signal, evenStart++, 0);
        }
        paintPlayfield(signal, delay, Math.max(evenStart, Frames.FIRST_CLOCK), Math.min(until, Frames.END_CLOCK));
        if (shapes.covered() && !blanked) {
            for (int clock = shapes.nextCovered(from); clock < until; clock = shapes.nextCovered(clock + BLOCK)) {
                long inSpan = -1L >>> (Byte.SIZE * Math.max(0, clock + BLOCK - until));
                paintBlock(signal, clock, Bytes.eight(shapes.coverage, clock) & inSpan);
            }
        }
    }

    private void paintPlayfield(byte[] signal, int delay, int from, int until) {
        int[] table = pairs;
        byte[] line = pixels;
        long lastCodes = -1;
        long left = 0;
        long right = 0;
        // The nine-colour mode's pixels start on odd clocks.
        int start = from == Frames.FIRST_CLOCK ? from - delay : from;
        for (int clock = start; clock < until; clock += BLOCK) {
            long codes = Bytes.eight(signal, clock - delay);
            if (codes != lastCodes) {
                lastCodes = codes;
                long keys = codes | codes >>> 5;
                left = twoPairs(table, (int) keys);
                right = twoPairs(table, (int) (keys >>> Integer.SIZE));
            }
            Bytes.setEight(line, 2 * clock, left);
            Bytes.setEight(line, 2 * clock + Long.BYTES, right);
        }
    }

    private static long twoPairs(int[] table, int keys) {
        return Integer.toUnsignedLong(table[keys & PAIR]) | (long) table[keys >> Short.SIZE & PAIR] << Integer.SIZE;
    }

    private void makePairs() {
        pairsValid = true;
        if ((prior & SPECIAL_MODES) != 0) {
            for (int second = 0; second < BLOCK; second = Math.max(second + 1, Signal.PLAYFIELD)) {
                long wide = widePixels(EVERY_CODE, second * ONES, 0);
                for (int first = 0; first < BLOCK; first++) {
                    pairs[second << 3 | first] = (int) ((wide >>> (Byte.SIZE * first) & 0xFF) * ONES);
                }
            }
            return;
        }
        long fields = highResolution
                ? light(colours[COLPF0 + 2], (int) (EVERY_CODE >>> Integer.SIZE))
                : Bytes.doubled((int) (Bytes.eight(values, Latch.COLOURS) >>> Integer.SIZE));
        int background = (int) colours[Priority.BACKGROUND] & 0xFFFF;
        makePairsEndingIn(Signal.BACKGROUND, background, background, fields);
        for (int field = 0; field < 4; field++) {
            makePairsEndingIn(Signal.PLAYFIELD + field, (int) (fields >>> (Short.SIZE * field)), background, fields);
        }
    }

    private void makePairsEndingIn(int code, int twoPixels, int background, long fields) {
        int right = twoPixels << Short.SIZE;
        pairs[code << 3] = right | background;
        for (int field = 0; field < 4; field++) {
            pairs[(code << 3) + Signal.PLAYFIELD + field] = right | ((int) (fields >>> (Short.SIZE * field)) & 0xFFFF);
        }
    }

    private void paintBlock(byte[] signal, int clock, long sprites) {
        long codes = Bytes.eight(signal, clock);
        long block = (prior & SPECIAL_MODES) != 0 ? wideBlock(signal, clock, sprites) : withSprites(codes, sprites);
        long left = Bytes.doubled((int) block);
        long right = Bytes.doubled((int) (block >>> Integer.SIZE));
        if (highResolution && (prior & SPECIAL_MODES) == 0) {
            left = light(left, (int) codes);
            right = light(right, (int) (codes >>> Integer.SIZE));
        }
        Bytes.setEight(pixels, 2 * clock, left);
        Bytes.setEight(pixels, 2 * clock + Long.BYTES, right);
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
    private long wideBlock(byte[] signal, int clock, long sprites) {
        int at = (prior & SPECIAL_MODES) == NINE_COLOURS ? clock - 1 : clock;
        long firstHalves = (at & 1) == 0 ? EVEN_BYTES : ~EVEN_BYTES;
        long codes = Bytes.eight(signal, at);
        long first = choose(firstHalves, codes, Bytes.eight(signal, at - 1));
        return widePixels(first, choose(firstHalves, Bytes.eight(signal, at + 1), codes), sprites);
    }

    private long widePixels(long first, long second, long sprites) {
        return (prior & SPECIAL_MODES) == NINE_COLOURS
                ? nineColours(first, second, sprites)
                : sixteenColours(first, second, sprites);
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
