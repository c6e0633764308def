package playfield.workspace.beam;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import playfield.emulator.gtia.Gtia;
import playfield.workspace.chips.Chip;
import playfield.workspace.chips.Registers;

/** What the video chips' registers held through a frame, whether the CPU wrote them or DMA loaded them. */
public final class RegisterLog {
    /** In place of a position: the value is from before the frame. */
    public static final int BEFORE = -1;

    /** Sprites are numbered as players 0 to 3, then missiles 0 to 3. */
    public static final int SPRITES = 2 * Gtia.PLAYERS;

    private static final int TAKES_MISSILES = 1;
    private static final int TAKES_PLAYERS = 2;
    private static final int FIRST_PLAYER_CYCLE = 2;

    private final Frame frame;
    private final IntUnaryOperator bytes;
    /** The positions at which each register was set, by its address; and each sprite's graphics, by its number. */
    private final Map<Integer, BitSet> settings = new HashMap<>();

    public RegisterLog(Frame frame) {
        this(frame, frame::value);
    }

    /** @param bytes gives what was on the bus at a position */
    public RegisterLog(Frame frame, IntUnaryOperator bytes) {
        this.frame = frame;
        this.bytes = bytes;
        for (int position : frame.registerWrites()) {
            int register = Chip.register(frame.address(position));
            of(register).set(position);
            for (int sprite = 0; sprite < SPRITES; sprite++) {
                if (register == graphicsRegister(sprite)) {
                    of(sprite).set(position);
                }
            }
        }
        for (int line = Raster.FIRST_LINE; line < Raster.END_LINE; line++) {
            addLoads(line);
        }
    }

    public static int graphicsRegister(int sprite) {
        return sprite < Gtia.PLAYERS ? Registers.GRAFP0 + sprite : Registers.GRAFM;
    }

    public static String nameOf(int sprite) {
        return (sprite < Gtia.PLAYERS ? "Player " : "Missile ") + sprite % Gtia.PLAYERS;
    }

    /** GTIA takes a line's first stolen cycle for the missiles', and counts the players' from it. */
    private void addLoads(int line) {
        int first = Raster.position(line, frame.use(Raster.position(line, 0)).isFetch() ? 0 : 1);
        for (int sprite = 0; sprite < SPRITES && frame.use(first).isFetch(); sprite++) {
            boolean player = sprite < Gtia.PLAYERS;
            int position = player ? first + FIRST_PLAYER_CYCLE + sprite : first;
            boolean taken = (value(Registers.GRACTL, position) & (player ? TAKES_PLAYERS : TAKES_MISSILES)) != 0;
            boolean delayed = line % 2 == 0 && (value(Registers.VDELAY, position) >> (sprite ^ Gtia.PLAYERS) & 1) != 0;
            if (taken && !delayed) {
                of(sprite).set(position);
            }
        }
    }

    private BitSet of(int key) {
        return settings.computeIfAbsent(key, any -> new BitSet());
    }

    /** Where a register was last written, at or before a position; else {@link #BEFORE}. */
    public int setAt(int register, int position) {
        return of(register).previousSetBit(position);
    }

    public int value(int register, int position) {
        return valueFrom(register, setAt(register, position));
    }

    /** Where a sprite's graphics were last written or loaded, at or before a position; else {@link #BEFORE}. */
    public int loadedAt(int sprite, int position) {
        return setAt(sprite, position);
    }

    /** A sprite's graphics, with its leftmost pixel in bit 7. */
    public int graphics(int sprite, int position) {
        int value = valueFrom(graphicsRegister(sprite), loadedAt(sprite, position));
        return sprite < Gtia.PLAYERS ? value : missileBits(value, sprite) << 6;
    }

    /** A sprite's two size bits. */
    public int size(int sprite, int position) {
        return sprite < Gtia.PLAYERS
                ? value(Registers.SIZEP0 + sprite, position) & 3
                : missileBits(value(Registers.SIZEM, position), sprite);
    }

    public int colour(int register, int position) {
        return value(register, position) & 0xFE;
    }

    private static int missileBits(int value, int sprite) {
        return (value >> (2 * (sprite - Gtia.PLAYERS))) & 3;
    }

    private int valueFrom(int register, int setAt) {
        return setAt == BEFORE ? frame.firstValue(register) : bytes.applyAsInt(setAt);
    }
}
