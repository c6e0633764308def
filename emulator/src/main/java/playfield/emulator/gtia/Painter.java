package playfield.emulator.gtia;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import playfield.emulator.state.State;
import playfield.emulator.state.Stateful;

/** Draws a scan line in spans, within each of which no register changes: first the playfield, then the sprites. */
final class Painter implements Stateful {
    static final int COLOUR_REGISTERS = 9;
    static final int SPECIAL_MODES = 0xC0;

    private static final VarHandle PAIRS = MethodHandles.byteArrayViewVarHandle(short[].class, ByteOrder.LITTLE_ENDIAN);
    private static final int SIXTEEN_SHADES = 0x40;
    private static final int NINE_COLOURS = 0x80;
    private static final int COLPF0 = 4;
    private static final int COLPF1 = 5;
    private static final int COLPF2 = 6;
    private static final int PF2 = 0b0100;
    private static final int PF3 = 0b1000;
    private static final int BOTH_PIXELS = 0x0101;
    // The colour clocks between the horizontal blanks.
    static final int FIRST_VISIBLE = 0x22;
    private static final int END_VISIBLE = 0xDE;
    private static final int NO_ROW = Integer.MIN_VALUE;

    private final byte[] signal;
    private final Sprites sprites;
    private final Collisions collisions;
    private final Frames frames;
    private final int[] colours = new int[COLOUR_REGISTERS];
    /** By signal code, the two pixels of a colour clock with no sprite; valid unless {@link #stale}. */
    private final short[] plainPixels = new short[8];

    private boolean stale = true;
    private int prior;
    private boolean highResolution;
    private boolean blanked = true;
    /** Where in the frame this line's colour clock 0 would be. */
    private int rowOrigin = NO_ROW;

    private int painted;

    Painter(Signal signal, Sprites sprites, Collisions collisions, Frames frames) {
        this.signal = signal.codes();
        this.sprites = sprites;
        this.collisions = collisions;
        this.frames = frames;
    }

    int colour(int register) {
        return colours[register];
    }

    void setColour(int register, int value) {
        colours[register] = value;
        stale = true;
    }

    int prior() {
        return prior;
    }

    void setPrior(int value) {
        prior = value;
    }

    void setHighResolution(boolean high) {
        stale |= high != highResolution;
        highResolution = high;
    }

    void setBlanked(boolean blank) {
        blanked = blank;
    }

    void setLine(int line) {
        int row = line - Frames.FIRST_LINE;
        rowOrigin = row >= 0 && row < Frames.HEIGHT ? row * Frames.WIDTH - 2 * Frames.FIRST_CLOCK : NO_ROW;
    }

    void endLine() {
        paintTo(Signal.CLOCKS_PER_LINE);
        painted = 0;
    }

    void paintTo(int clock) {
        int from = painted;
        int until = Math.min(clock, Signal.CLOCKS_PER_LINE);
        if (until <= from) {
            return;
        }
        painted = until;
        int left = Math.max(from, Frames.FIRST_CLOCK);
        int right = Math.min(until, Frames.END_CLOCK);
        if (rowOrigin != NO_ROW && left < right) {
            paintPlayfield(left, right);
            frames.setDrawn(rowOrigin + 2 * right);
        }
        for (int shown = sprites.run(from, until); shown != 0; shown &= shown - 1) {
            int sprite = Integer.numberOfTrailingZeros(shown);
            paintSprites(sprites.coveredFrom[sprite], sprites.coveredUntil[sprite]);
        }
    }

    private void paintPlayfield(int from, int until) {
        byte[] pixels = frames.drawing();
        if ((prior & SPECIAL_MODES) != 0) {
            for (int clock = from; clock < until; clock++) {
                PAIRS.set(pixels, rowOrigin + 2 * clock, (short) (specialColour(clock, 0) * BOTH_PIXELS));
            }
            return;
        }
        if (stale) {
            for (int code = 0; code < plainPixels.length; code++) {
                plainPixels[code] = (short) plainPixels(code);
            }
            stale = false;
        }
        int origin = rowOrigin;
        for (int clock = from; clock < until; clock++) {
            PAIRS.set(pixels, origin + 2 * clock, plainPixels[signal[clock] & 7]);
        }
    }

    private int plainPixels(int code) {
        if (code < Signal.PLAYFIELD) {
            return colours[Priority.BACKGROUND] * BOTH_PIXELS;
        }
        return highResolution ? lit(colours[COLPF2], code) : colours[COLPF0 + (code & 3)] * BOTH_PIXELS;
    }

    /** A high-resolution pixel that is set gives PF1's luminance to whatever colour is there. */
    private int lit(int colour, int code) {
        int bright = (colour & 0xF0) | (colours[COLPF1] & 0x0F);
        return ((code & 2) != 0 ? bright : colour) | ((code & 1) != 0 ? bright : colour) << 8;
    }

    private void paintSprites(int from, int until) {
        byte[] coverage = sprites.coverage;
        for (int clock = from; clock < until; clock++) {
            int present = coverage[clock] & 0xFF;
            if (present != 0) {
                coverage[clock] = 0;
                if (!blanked && clock >= FIRST_VISIBLE && clock < END_VISIBLE) {
                    paintSpriteClock(clock, present);
                }
            }
        }
    }

    private void paintSpriteClock(int clock, int present) {
        int code = signal[clock];
        int pair;
        if ((prior & SPECIAL_MODES) != 0) {
            collisions.record(present, (prior & SPECIAL_MODES) == NINE_COLOURS ? nineColourLayers(clock) >> 4 : 0);
            pair = specialColour(clock, present) * BOTH_PIXELS;
        } else if (highResolution && code >= Signal.PLAYFIELD) {
            collisions.record(present, code > Signal.PLAYFIELD ? PF2 : 0);
            pair = lit(mix(present, 0, PF2), code);
        } else {
            int playfields = 1 << code >> Signal.PLAYFIELD;
            collisions.record(present, playfields);
            pair = mix(present, 0, playfields) * BOTH_PIXELS;
        }
        if (rowOrigin != NO_ROW && clock >= Frames.FIRST_CLOCK && clock < Frames.END_CLOCK) {
            PAIRS.set(frames.drawing(), rowOrigin + 2 * clock, (short) pair);
        }
    }

    private int players(int present) {
        return ((prior & Priority.FIFTH_PLAYER) != 0 ? present : present | present >> 4) & 0xF;
    }

    private int mix(int present, int extraPlayers, int playfields) {
        boolean fifth = (prior & Priority.FIFTH_PLAYER) != 0 && present > 0xF;
        int shown = Priority.registers(prior, players(present) | extraPlayers, playfields | (fifth ? PF3 : 0));
        int colour = 0;
        for (; shown != 0; shown &= shown - 1) {
            colour |= colours[Integer.numberOfTrailingZeros(shown)];
        }
        return colour;
    }

    private int specialColour(int clock, int present) {
        int mode = prior & SPECIAL_MODES;
        if (mode == NINE_COLOURS) {
            int layers = nineColourLayers(clock);
            return mix(present, layers & 0xF, layers >> 4);
        }
        int colour = present == 0 ? colours[Priority.BACKGROUND] : mix(present, 0, 0);
        if (players(present) != 0) {
            return colour;
        }
        int pixel = nibble(clock);
        return mode == SIXTEEN_SHADES ? colour | pixel : pixel == 0 ? colour & 0xF0 : colour | pixel << 4;
    }

    /** A bit for the player or, four bits up, the playfield whose colour a pixel has. It comes a clock late. */
    private int nineColourLayers(int clock) {
        int pixel = nibble(clock - 1);
        if ((pixel & 4) == 0) {
            return pixel < 4 ? 1 << pixel : 0;
        }
        return signal[(clock - 1) | 1] == Signal.BACKGROUND ? 0 : 0x10 << (pixel & 3);
    }

    private int nibble(int clock) {
        return (signal[clock & ~1] & 3) << 2 | (signal[clock | 1] & 3);
    }

    @Override
    public void exchange(State state) {
        state.array("signal", signal);
        state.array("colours", colours);
        prior = state.value("prior", prior);
        highResolution = state.value("highResolution", highResolution);
        blanked = state.value("blanked", blanked);
        rowOrigin = state.value("rowOrigin", rowOrigin);
        painted = state.value("painted", painted);
        stale = true;
    }
}
