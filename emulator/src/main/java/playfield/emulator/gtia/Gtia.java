package playfield.emulator.gtia;

import java.util.List;
import java.util.stream.IntStream;
import playfield.emulator.state.State;
import playfield.emulator.state.Stateful;
import playfield.emulator.tv.VideoStandard;

/**
 * The chip at $D000. Every write gives its cycle {@code x} on the line, and acts from a colour clock soon after. The
 * picture is painted at the line's end, or by {@link #paintTo}, for which ANTIC must have made its signal that far.
 */
public final class Gtia implements Stateful {
    public static final int PLAYERS = 4;

    private static final int SIZEP0 = 0x08;
    private static final int SIZEM = 0x0C;
    private static final int GRAFP0 = 0x0D;
    private static final int GRAFM = 0x11;
    private static final int COLPM0 = 0x12;
    private static final int PRIOR = 0x1B;
    private static final int VDELAY = 0x1C;
    private static final int GRACTL = 0x1D;
    private static final int HITCLR = 0x1E;
    private static final int CONSOL = 0x1F;
    private static final int TRIG0 = 0x10;
    private static final int PAL = 0x14;

    private static final int MISSILE_DMA = 1;
    private static final int PLAYER_DMA = 2;
    private static final int LATCH_TRIGGERS = 4;
    private static final int SPEAKER = 8;

    // The colour clock at which a write acts, from twice its cycle.
    public static final int COLOUR_DELAY = 1;
    public static final int PRIORITY_DELAY = 2;
    public static final int GRAPHICS_DELAY = 3;
    public static final int SIZE_DELAY = 4;
    public static final int MODE_DELAY = 4;
    public static final int POSITION_DELAY = 5;

    private final Collisions collisions = new Collisions();
    private final Frames frames = new Frames();
    private final Painter painter;
    private final int palRegister;

    private boolean highResolutionLine;
    private int vdelay;
    private int gractl;
    private int consol = 0xF;
    private int consoleKeys;
    private int triggers;
    private int latchedTriggers;

    public Gtia(VideoStandard standard) {
        palRegister = standard == VideoStandard.PAL ? 0x01 : 0x0F;
        painter = new Painter(standard.lines(), collisions, frames);
        setBlanked(true, 0);
    }

    public Signal signal(int line) {
        return painter.signal(line);
    }

    /** Whether a line that is as it was a frame ago is left unpainted, which changes no result. */
    public void setReusesLines(boolean reuse) {
        painter.setReusesLines(reuse);
    }

    public Frames frames() {
        return frames;
    }

    public void beginLine(int line, boolean highResolution, boolean blanked) {
        highResolutionLine = highResolution;
        painter.setLine(line);
        setBlanked(blanked, 0);
        setHighResolution(true, 0);
    }

    /** A special mode switches high resolution off, and only the next horizontal blank can switch it on again. */
    private void setHighResolution(boolean inBlank, int clock) {
        boolean high = inBlank && highResolutionLine && (painter.get(Latch.PRIOR) & Block.SPECIAL_MODES) == 0;
        painter.set(Latch.HIGH_RESOLUTION, high ? 1 : 0, clock);
    }

    public void endLine() {
        painter.endLine();
    }

    /** Paints up to the start of cycle {@code x}. */
    public void paintTo(int x) {
        painter.paintTo(2 * x);
    }

    public void setBlanked(boolean blanked, int x) {
        painter.set(Latch.BLANKED, blanked ? 1 : 0, 2 * x);
    }

    public boolean takesDma() {
        return (gractl & (MISSILE_DMA | PLAYER_DMA)) != 0;
    }

    public void missileDma(int data, int line, int x) {
        if ((gractl & MISSILE_DMA) != 0) {
            setMissiles(data, delayed(line), x);
        }
    }

    public void playerDma(int player, int data, int line, int x) {
        if ((gractl & PLAYER_DMA) != 0 && (delayed(line) >> (PLAYERS + player) & 1) == 0) {
            setGraphics(player, data, x);
        }
    }

    /** The same for all four in turn from cycle {@code x}, given a byte for each. Most lines change few or none. */
    public void playersDma(int data, int line, int x) {
        int player = 0;
        for (int changes = data ^ (int) painter.graphics(); changes != 0; changes >>>= Byte.SIZE, player++) {
            playerDma(player, data >>> (Byte.SIZE * player) & 0xFF, line, x + player);
        }
    }

    /** VDELAY makes a sprite ignore its DMA on even lines. */
    private int delayed(int line) {
        return (line & 1) == 0 ? vdelay : 0;
    }

    private void setMissiles(int data, int except, int x) {
        // Each missile's two bits, at the top of its own byte.
        int graphics = (data << 6 | data << 12 | data << 18 | data << 24) & 0xC0C0C0C0;
        if (graphics == (int) (painter.graphics() >>> Integer.SIZE)) {
            return;
        }
        for (int missile = 0; missile < PLAYERS; missile++) {
            if ((except >> missile & 1) == 0) {
                setGraphics(PLAYERS + missile, graphics >>> (Byte.SIZE * missile) & 0xFF, x);
            }
        }
    }

    private static int missileBits(int value, int missile) {
        return value >> (2 * missile) & 3;
    }

    private void setGraphics(int sprite, int bits, int x) {
        painter.set(Latch.GRAPHICS + sprite, bits, 2 * x + GRAPHICS_DELAY);
    }

    /** Whether a write depends on how far the picture has got. */
    public static boolean clearsCollisions(int address) {
        return (address & 0x1F) == HITCLR;
    }

    /** Whether a read depends on how far the picture has got. */
    public static boolean readsCollisions(int address) {
        return (address & 0x1F) < Collisions.REGISTERS;
    }

    /** Reads a register, which changes nothing. Call {@link #paintTo} first if it {@link #readsCollisions}. */
    public int read(int address) {
        int register = address & 0x1F;
        if (register < Collisions.REGISTERS) {
            return collisions.read(register);
        }
        if (register < PAL) {
            return ~(triggers | latchedTriggers) >> (register - TRIG0) & 1;
        }
        return register == PAL ? palRegister : register == CONSOL ? ~(consol | consoleKeys) & 0xF : 0xF;
    }

    /** Call {@link #paintTo} first if it {@link #clearsCollisions}. */
    public void write(int address, int value, int x) {
        int register = address & 0x1F;
        if (register < SIZEP0) {
            painter.set(Latch.POSITIONS + register, value, 2 * x + POSITION_DELAY);
        } else if (register < SIZEM) {
            painter.set(Latch.SIZES + register - SIZEP0, value & 3, 2 * x + SIZE_DELAY);
        } else if (register >= GRAFP0 && register < GRAFM) {
            setGraphics(register - GRAFP0, value, x);
        } else if (register >= COLPM0 && register < PRIOR) {
            painter.set(Latch.COLOURS + register - COLPM0, value & 0xFE, 2 * x + COLOUR_DELAY);
        } else {
            writeControl(register, value, x);
        }
    }

    private void writeControl(int register, int value, int x) {
        switch (register) {
            case SIZEM -> {
                for (int missile = 0; missile < PLAYERS; missile++) {
                    painter.set(Latch.SIZES + PLAYERS + missile, missileBits(value, missile), 2 * x + SIZE_DELAY);
                }
            }
            case GRAFM -> setMissiles(value, 0, x);
            case PRIOR -> setPrior(value, x);
            case VDELAY -> vdelay = value;
            case GRACTL -> {
                gractl = value & 7;
                setTriggers(triggers);
            }
            case HITCLR -> collisions.clear();
            default -> consol = value & 0xF;
        }
    }

    private void setPrior(int value, int x) {
        int mode = painter.get(Latch.PRIOR) & Block.SPECIAL_MODES;
        painter.set(Latch.PRIOR, mode | (value & ~Block.SPECIAL_MODES), 2 * x + PRIORITY_DELAY);
        if (mode != (value & Block.SPECIAL_MODES)) {
            int clock = 2 * x + MODE_DELAY;
            painter.set(Latch.PRIOR, value, clock);
            setHighResolution(clock <= Signal.FIRST_VISIBLE, clock);
        }
    }

    /** Whether the console speaker's line is pulled low. */
    public boolean speaker() {
        return (consol & SPEAKER) != 0;
    }

    /** A bit for each key that is down: Start, Select, Option. */
    public void setConsoleKeys(int keys) {
        consoleKeys = keys;
    }

    /** A bit for each trigger line that is low. */
    public void setTriggers(int lines) {
        triggers = lines;
        latchedTriggers = (gractl & LATCH_TRIGGERS) != 0 ? latchedTriggers | lines : 0;
    }

    /** Call {@link #paintTo} first. */
    public GtiaState view() {
        return new GtiaState(
                viewSprites(0, 0),
                viewSprites(PLAYERS, 6),
                IntStream.range(0, Block.COLOUR_REGISTERS)
                        .mapToObj(register -> painter.get(Latch.COLOURS + register))
                        .toList(),
                painter.get(Latch.PRIOR),
                vdelay,
                gractl,
                consol,
                consoleKeys,
                triggers | latchedTriggers);
    }

    private List<GtiaState.Sprite> viewSprites(int first, int unusedBits) {
        return IntStream.range(first, first + PLAYERS)
                .mapToObj(sprite -> new GtiaState.Sprite(
                        painter.get(Latch.POSITIONS + sprite),
                        painter.get(Latch.SIZES + sprite),
                        painter.get(Latch.GRAPHICS + sprite) >> unusedBits,
                        collisions.read(sprite ^ PLAYERS),
                        collisions.read(Sprites.COUNT + (sprite ^ PLAYERS))))
                .toList();
    }

    /** Call {@link #paintTo} before saving, so that equal machines give equal states. */
    @Override
    public void exchange(State state) {
        state.part("collisions", collisions);
        state.part("frames", frames);
        state.part("painter", painter);
        highResolutionLine = state.value("highResolutionLine", highResolutionLine);
        vdelay = state.bits("vdelay", vdelay, 8);
        gractl = state.bits("gractl", gractl, 3);
        consol = state.bits("consol", consol, 4);
        consoleKeys = state.bits("consoleKeys", consoleKeys, 3);
        triggers = state.bits("triggers", triggers, 4);
        latchedTriggers = state.bits("latchedTriggers", latchedTriggers, 4);
    }
}
