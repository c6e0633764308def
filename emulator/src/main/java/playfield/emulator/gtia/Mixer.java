package playfield.emulator.gtia;

import java.util.Arrays;
import playfield.emulator.state.State;
import playfield.emulator.state.Stateful;

/**
 * Gives the two pixels of a colour clock from the sprites there and its key, and notes the collisions. The key is the
 * signal's code; in a special mode, it is the two codes that make the wide pixel, the second three bits up.
 */
final class Mixer implements Stateful {
    static final int COLOUR_REGISTERS = 9;
    static final int SPECIAL_MODES = 0xC0;
    static final int KEY_BITS = 6;

    private static final int SIXTEEN_SHADES = 0x40;
    private static final int NINE_COLOURS = 0x80;
    private static final int COLPF1 = 5;
    private static final int PF2 = 0b0100;
    private static final int PF3 = 0b1000;
    private static final int BOTH_PIXELS = 0x0101;
    private static final int[] CODES = {0, 4, 5, 6, 7};

    private final Collisions collisions;
    private final int[] colours = new int[COLOUR_REGISTERS];
    private int prior;
    private boolean highResolution;

    /** By sprites and key, pixels that have been worked out, with the {@link #era} in which they were above them. */
    private final int[] known = new int[0x100 << KEY_BITS];
    /** Counts the changes that outdate what is known. */
    private int era = 1;

    private final int[] plainPairs = new int[1 << KEY_BITS];
    private boolean plainPairsValid;

    Mixer(Collisions collisions) {
        this.collisions = collisions;
    }

    int colour(int register) {
        return colours[register];
    }

    void setColour(int register, int value) {
        colours[register] = value;
        forget();
    }

    int prior() {
        return prior;
    }

    void setPrior(int value) {
        prior = value;
        forget();
    }

    boolean special() {
        return (prior & SPECIAL_MODES) != 0;
    }

    /** The nine-colour mode shows its pixels one colour clock late. */
    int delay() {
        return (prior & SPECIAL_MODES) == NINE_COLOURS ? 1 : 0;
    }

    void setHighResolution(boolean high) {
        if (high != highResolution) {
            highResolution = high;
            forget();
        }
    }

    /** Collisions are noted only when pixels are worked out, so what is known goes with them. */
    void clearCollisions() {
        collisions.clear();
        forget();
    }

    private void forget() {
        plainPairsValid = false;
        if (++era > Short.MAX_VALUE) {
            Arrays.fill(known, 0);
            era = 1;
        }
    }

    /** The left pixel is the low byte. */
    short pixels(int sprites, int key) {
        int index = sprites << KEY_BITS | key;
        int entry = known[index];
        if (entry >> Short.SIZE != era) {
            entry = era << Short.SIZE | workOut(sprites, key);
            known[index] = entry;
        }
        return (short) entry;
    }

    /** By two neighbouring codes, the second three bits up, their four pixels where there is no sprite. */
    int[] plainPairs() {
        if (!plainPairsValid) {
            for (int second : CODES) {
                int right = special() ? 0 : pixels(0, second) << Short.SIZE;
                for (int first : CODES) {
                    int pair = second << 3 | first;
                    plainPairs[pair] = special() ? workOut(0, pair) * 0x10001 : right | (pixels(0, first) & 0xFFFF);
                }
            }
            plainPairsValid = true;
        }
        return plainPairs;
    }

    private int workOut(int sprites, int key) {
        if (special()) {
            return specialColour(sprites, key) * BOTH_PIXELS;
        }
        if (highResolution && key >= Signal.PLAYFIELD) {
            collisions.record(sprites, key > Signal.PLAYFIELD ? PF2 : 0);
            return lit(mix(sprites, 0, PF2), key);
        }
        int playfields = 1 << key >> Signal.PLAYFIELD;
        collisions.record(sprites, playfields);
        return mix(sprites, 0, playfields) * BOTH_PIXELS;
    }

    /** A high-resolution pixel that is set gives PF1's luminance to whatever colour is there. */
    private int lit(int colour, int code) {
        int bright = (colour & 0xF0) | (colours[COLPF1] & 0x0F);
        return ((code & 2) != 0 ? bright : colour) | ((code & 1) != 0 ? bright : colour) << 8;
    }

    private int specialColour(int sprites, int key) {
        int pixel = (key & 3) << 2 | (key >> 3 & 3);
        int mode = prior & SPECIAL_MODES;
        if (mode == NINE_COLOURS) {
            // Background in the second half of a pixel mutes the playfield.
            int playfields = (pixel & 4) != 0 && key >> 3 != Signal.BACKGROUND ? 1 << (pixel & 3) : 0;
            collisions.record(sprites, playfields);
            return mix(sprites, pixel < Gtia.PLAYERS ? 1 << pixel : 0, playfields);
        }
        collisions.record(sprites, 0);
        int colour = mix(sprites, 0, 0);
        if (players(sprites) != 0) {
            return colour;
        }
        return mode == SIXTEEN_SHADES ? colour | pixel : pixel == 0 ? colour & 0xF0 : colour | pixel << 4;
    }

    private int players(int sprites) {
        return ((prior & Priority.FIFTH_PLAYER) != 0 ? sprites : sprites | sprites >> Gtia.PLAYERS) & 0xF;
    }

    private int mix(int sprites, int extraPlayers, int playfields) {
        boolean fifth = (prior & Priority.FIFTH_PLAYER) != 0 && sprites > 0xF;
        int shown = Priority.registers(prior, players(sprites) | extraPlayers, playfields | (fifth ? PF3 : 0));
        int colour = 0;
        for (; shown != 0; shown &= shown - 1) {
            colour |= colours[Integer.numberOfTrailingZeros(shown)];
        }
        return colour;
    }

    @Override
    public void exchange(State state) {
        state.array("colours", colours);
        prior = state.value("prior", prior);
        highResolution = state.value("highResolution", highResolution);
        forget();
    }
}
