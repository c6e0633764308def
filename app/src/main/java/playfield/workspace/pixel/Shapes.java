package playfield.workspace.pixel;

import playfield.emulator.antic.Mode;
import playfield.emulator.gtia.Signal;

/** How the bits of a byte become colour clocks in each of ANTIC's modes. */
public final class Shapes {
    private static final int INVERSE = 0x80;

    private Shapes() {}

    /** How many colour clocks a byte covers. */
    public static int clocks(int mode) {
        return 2 * Mode.period(mode);
    }

    /** How many bits a colour clock depends on. */
    static int depth(int mode) {
        return mode == 6 || mode == 7 || mode == 9 || mode == 0xB || mode == 0xC ? 1 : 2;
    }

    /** The lowest of the bits that a byte's colour clock of that number shows. */
    static int lowestBit(int mode, int clock) {
        int pixels = Byte.SIZE / depth(mode);
        return depth(mode) * (pixels - 1 - clock * pixels / clocks(mode));
    }

    /** The {@link Signal} in a byte's colour clock of that number. Outside text modes the name is 0. */
    public static int signal(int mode, int data, int name, int clock) {
        int bits = data >> lowestBit(mode, clock) & ((1 << depth(mode)) - 1);
        if (Mode.isHighResolution(mode)) {
            return Signal.PLAYFIELD + bits;
        }
        if (bits == 0) {
            return Signal.BACKGROUND;
        }
        return Signal.PLAYFIELD + (depth(mode) == 1 ? name >> 6 : bits == 3 && name >= INVERSE ? 3 : bits - 1);
    }
}
