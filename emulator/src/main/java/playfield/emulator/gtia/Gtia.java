package playfield.emulator.gtia;

import java.util.List;
import java.util.stream.IntStream;
import playfield.emulator.state.State;
import playfield.emulator.state.Stateful;
import playfield.emulator.tv.VideoStandard;

/**
 * The chip at $D000. Every access gives its cycle {@code x} on the line; the picture is painted up to the colour clock
 * at which the access acts, and the rest at the line's end. ANTIC must have made its fetches up to {@code x}.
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

    private final Signal signal = new Signal();
    private final Sprites sprites = new Sprites();
    private final Collisions collisions = new Collisions();
    private final Frames frames = new Frames();
    private final Mixer mixer = new Mixer(collisions);
    private final Painter painter = new Painter(signal, sprites, mixer, frames);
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
    }

    public Signal signal() {
        return signal;
    }

    public Frames frames() {
        return frames;
    }

    public void beginLine(int line, boolean highResolution, boolean blanked) {
        highResolutionLine = highResolution;
        painter.setLine(line);
        painter.setBlanked(blanked);
        mixer.setHighResolution(highResolution && !mixer.special());
    }

    public void endLine() {
        painter.endLine();
    }

    /** Paints up to the start of cycle {@code x}. */
    public void paintTo(int x) {
        painter.paintTo(2 * x);
    }

    public void setBlanked(boolean blanked, int x) {
        paintTo(x);
        painter.setBlanked(blanked);
    }

    public boolean takesDma() {
        return (gractl & (MISSILE_DMA | PLAYER_DMA)) != 0;
    }

    public void missileDma(int data, int line, int x) {
        if ((gractl & MISSILE_DMA) != 0) {
            for (int missile = 0; missile < PLAYERS; missile++) {
                if (!delayed(missile, line)) {
                    setGraphics(PLAYERS + missile, missileBits(data, missile) << 6, x);
                }
            }
        }
    }

    public void playerDma(int player, int data, int line, int x) {
        if ((gractl & PLAYER_DMA) != 0 && !delayed(PLAYERS + player, line)) {
            setGraphics(player, data, x);
        }
    }

    /** VDELAY makes a sprite ignore its DMA on even lines. */
    private boolean delayed(int bit, int line) {
        return (vdelay >> bit & ~line & 1) != 0;
    }

    private static int missileBits(int value, int missile) {
        return value >> (2 * missile) & 3;
    }

    /** Graphics matter only at the sprite's position, so painting can wait unless the beam has passed that. */
    private void setGraphics(int sprite, int bits, int x) {
        if (bits != sprites.graphics(sprite)) {
            if (sprites.positions[sprite] < 2 * x + GRAPHICS_DELAY) {
                painter.paintTo(2 * x + GRAPHICS_DELAY);
            }
            sprites.setGraphics(sprite, bits);
        }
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

    public void write(int address, int value, int x) {
        int register = address & 0x1F;
        if (register < SIZEP0) {
            set(sprites.positions, register, value, 2 * x + POSITION_DELAY);
        } else if (register < SIZEM) {
            set(sprites.sizes, register - SIZEP0, value & 3, 2 * x + SIZE_DELAY);
        } else if (register >= GRAFP0 && register < GRAFM) {
            setGraphics(register - GRAFP0, value, x);
        } else if (register >= COLPM0 && register < PRIOR) {
            setColour(register - COLPM0, value & 0xFE, x);
        } else {
            writeControl(register, value, x);
        }
    }

    private void set(int[] registers, int sprite, int value, int clock) {
        if (registers[sprite] != value) {
            painter.paintTo(clock);
            registers[sprite] = value;
        }
    }

    private void setColour(int register, int colour, int x) {
        if (mixer.colour(register) != colour) {
            painter.paintTo(2 * x + COLOUR_DELAY);
            mixer.setColour(register, colour);
        }
    }

    private void writeControl(int register, int value, int x) {
        switch (register) {
            case SIZEM -> {
                for (int missile = 0; missile < PLAYERS; missile++) {
                    set(sprites.sizes, PLAYERS + missile, missileBits(value, missile), 2 * x + SIZE_DELAY);
                }
            }
            case GRAFM -> {
                for (int missile = 0; missile < PLAYERS; missile++) {
                    setGraphics(PLAYERS + missile, missileBits(value, missile) << 6, x);
                }
            }
            case PRIOR -> {
                if (value != mixer.prior()) {
                    setPrior(value, x);
                }
            }
            case VDELAY -> vdelay = value;
            case GRACTL -> {
                gractl = value & 7;
                setTriggers(triggers);
            }
            case HITCLR -> {
                paintTo(x);
                mixer.clearCollisions();
            }
            default -> consol = value & 0xF;
        }
    }

    /** A special mode switches high resolution off, and only the next horizontal blank can switch it on again. */
    private void setPrior(int value, int x) {
        painter.paintTo(2 * x + PRIORITY_DELAY);
        mixer.setPrior((mixer.prior() & Mixer.SPECIAL_MODES) | (value & ~Mixer.SPECIAL_MODES));
        if (mixer.prior() != value) {
            int clock = 2 * x + MODE_DELAY;
            painter.paintTo(clock);
            mixer.setPrior(value);
            mixer.setHighResolution(
                    highResolutionLine && (value & Mixer.SPECIAL_MODES) == 0 && clock <= Painter.FIRST_VISIBLE);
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
                IntStream.range(0, Mixer.COLOUR_REGISTERS)
                        .mapToObj(mixer::colour)
                        .toList(),
                mixer.prior(),
                vdelay,
                gractl,
                consol,
                consoleKeys,
                triggers | latchedTriggers);
    }

    private List<GtiaState.Sprite> viewSprites(int first, int unusedBits) {
        return IntStream.range(first, first + PLAYERS)
                .mapToObj(sprite -> new GtiaState.Sprite(
                        sprites.positions[sprite],
                        sprites.sizes[sprite],
                        sprites.graphics(sprite) >> unusedBits,
                        collisions.read(sprite ^ PLAYERS),
                        collisions.read(Sprites.COUNT + (sprite ^ PLAYERS))))
                .toList();
    }

    /** Call {@link #paintTo} before saving, so that equal machines give equal states. */
    @Override
    public void exchange(State state) {
        state.part("sprites", sprites);
        state.part("collisions", collisions);
        state.part("frames", frames);
        state.part("mixer", mixer);
        state.part("painter", painter);
        highResolutionLine = state.value("highResolutionLine", highResolutionLine);
        vdelay = state.value("vdelay", vdelay);
        gractl = state.value("gractl", gractl);
        consol = state.value("consol", consol);
        consoleKeys = state.value("consoleKeys", consoleKeys);
        triggers = state.value("triggers", triggers);
        latchedTriggers = state.value("latchedTriggers", latchedTriggers);
    }
}
