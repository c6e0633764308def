package playfield.emulator.antic;

/** What the bits of a display-list instruction mean. */
public final class Mode {
    public static final int JUMP = 1;
    public static final int INTERRUPT = 0x80;
    /** LMS on a playfield line; on a jump, wait for the vertical blank. */
    public static final int LOAD = 0x40;

    private static final int VERTICAL_SCROLL = 0x20;
    private static final int HORIZONTAL_SCROLL = 0x10;
    private static final int[] HEIGHTS = {0, 1, 8, 10, 8, 16, 8, 16, 8, 4, 4, 2, 1, 2, 1, 1};
    private static final int[] PERIODS = {0, 0, 2, 2, 2, 2, 4, 4, 8, 8, 4, 4, 4, 2, 2, 2};

    private Mode() {}

    public static int of(int instruction) {
        return instruction & 0x0F;
    }

    public static int height(int instruction) {
        return of(instruction) == 0 ? (instruction >> 4 & 7) + 1 : HEIGHTS[of(instruction)];
    }

    /** Cycles from one screen byte to the next; zero on a line with no playfield. */
    public static int period(int instruction) {
        return PERIODS[of(instruction)];
    }

    public static boolean hasPlayfield(int instruction) {
        return of(instruction) > JUMP;
    }

    public static boolean isText(int instruction) {
        return hasPlayfield(instruction) && of(instruction) < 8;
    }

    public static boolean isHighResolution(int instruction) {
        return of(instruction) == 2 || of(instruction) == 3 || of(instruction) == 0xF;
    }

    public static boolean scrollsVertically(int instruction) {
        return hasPlayfield(instruction) && (instruction & VERTICAL_SCROLL) != 0;
    }

    public static boolean scrollsHorizontally(int instruction) {
        return hasPlayfield(instruction) && (instruction & HORIZONTAL_SCROLL) != 0;
    }
}
