package playfield.emulator.gtia;

import static playfield.emulator.gtia.Bytes.ONES;

/**
 * Makes a line's pixels from its signal and its sprites, and notes the collisions. It works on blocks of eight colour
 * clocks, a byte each, and may paint past the end of a span; the next span paints over that. The playfield comes from a
 * table, and only the blocks with a sprite are worked out in full.
 */
final class Mixer {
    private static final int PAIR = 0x3F;

    /** Each code as the byte of its own number. */
    private static final long EVERY_CODE = 0x0706050400000000L;

    /** Two to a colour clock. */
    final byte[] pixels = new byte[2 * Signal.LENGTH];

    boolean reusesBlocks = true;

    private final Sprites shapes;
    private final Block block = new Block();
    private final KnownBlocks known = new KnownBlocks();
    private final byte[] values = new byte[Latch.COUNT];
    private long hits;

    /** By two neighbouring codes, the second three bits up, their four pixels where there is no sprite. */
    private final int[] pairs = new int[PAIR + 1];

    private boolean pairsValid;

    Mixer(Sprites shapes) {
        this.shapes = shapes;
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
        pairsValid &= latch < Latch.COLOURS + Block.COLPF0 && !block.hasNineColours();
        if (latch < Latch.PRIOR) {
            block.colours[latch - Latch.COLOURS] = value * ONES;
        } else if (latch == Latch.PRIOR) {
            block.setPrior(value);
        } else if (latch == Latch.HIGH_RESOLUTION) {
            block.highResolution = value != 0;
        }
    }

    void paint(byte[] signal, int from, int until) {
        if (!pairsValid) {
            makePairs();
        }
        int delay = block.hasNineColours() ? 1 : 0;
        int evenStart = from;
        if (block.special() && ((from - delay) & 1) != 0) {
            paintBlock(signal, evenStart++, 0);
        }
        paintPlayfield(signal, delay, Math.max(evenStart, Frames.FIRST_CLOCK), Math.min(until, Frames.END_CLOCK));
        if (shapes.covered() && values[Latch.BLANKED] == 0) {
            paintSprites(signal, from, until);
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
        for (int clock = start; clock < until; clock += Block.CLOCKS) {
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
        if (block.special()) {
            for (int second = 0; second < Block.CLOCKS; second = Math.max(second + 1, Signal.PLAYFIELD)) {
                long wide = block.widePixels(EVERY_CODE, second * ONES, 0);
                for (int first = 0; first < Block.CLOCKS; first++) {
                    pairs[second << 3 | first] = (int) ((wide >>> (Byte.SIZE * first) & 0xFF) * ONES);
                }
            }
            return;
        }
        long fields = block.highResolution
                ? block.light(block.colours[Block.COLPF0 + 2], (int) (EVERY_CODE >>> Integer.SIZE))
                : Bytes.doubled((int) (Bytes.eight(values, Latch.COLOURS) >>> Integer.SIZE));
        int background = (int) block.colours[Priority.BACKGROUND] & 0xFFFF;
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

    private void paintSprites(byte[] signal, int from, int until) {
        boolean reuses = reusesBlocks && !block.special();
        long colours = Bytes.eight(values, Latch.COLOURS);
        long controls = Bytes.eight(values, Latch.COLOURS + Long.BYTES);
        for (int clock = shapes.nextCovered(from); clock < until; clock = shapes.nextCovered(clock + Block.CLOCKS)) {
            long inSpan = -1L >>> (Byte.SIZE * Math.max(0, clock + Block.CLOCKS - until));
            long sprites = Bytes.eight(shapes.coverage, clock) & inSpan;
            if (reuses && known.find(sprites, Bytes.eight(signal, clock), colours, controls)) {
                hits |= known.paint(pixels, 2 * clock);
                continue;
            }
            paintBlock(signal, clock, sprites);
            if (reuses) {
                known.keep(block.left, block.right, block.hits);
            }
        }
    }

    private void paintBlock(byte[] signal, int clock, long sprites) {
        block.workOut(signal, clock, sprites);
        Bytes.setEight(pixels, 2 * clock, block.left);
        Bytes.setEight(pixels, 2 * clock + Long.BYTES, block.right);
        hits |= block.hits;
    }

    /** The collisions since the last call. */
    long takeHits() {
        long taken = hits;
        hits = 0;
        return taken;
    }
}
