package playfield.emulator.antic;

import static playfield.emulator.antic.Antic.CYCLES_PER_LINE;

import java.util.Arrays;
import playfield.emulator.machine.Fetch;

/**
 * What ANTIC does in each cycle of one scan line, and which cycles that leaves to the CPU.
 *
 * <p>The playfield is timed by a ring of 2, 4 or 8 bits. One bit is put in at the playfield's start and taken out at
 * its stop; each time it comes round, a name is due, two cycles later a bitmap byte, and three later a glyph. If the
 * stop misses the bit, the ring runs on into the next line.
 */
final class DmaPlan {
    // The uses of a cycle.
    static final int MISSILES = 1;
    static final int INSTRUCTION = 2;
    static final int PLAYER = 4;
    static final int ADDRESS = 8;
    static final int SCREEN = 16;
    static final int GLYPH = 32;
    static final int REFRESH = 64;

    // A line's shape: the low six bits of its instruction, and these.
    static final int FIRST_ROW = 0x40;
    static final int WANTS_INSTRUCTION = 0x80;
    static final int WANTS_ADDRESS = 0x100;
    static final int DISPLAYED = 0x200;

    // The controls in a cycle: the low six bits of DMACTL, and above them HSCROL's count of whole cycles.
    static final int WIDTH = 0x03;
    static final int SCROLL_SHIFT = 6;

    static final int HEADER_CYCLES = 8;
    static final int GLYPH_DELAY = 3;
    static final int BITMAP_DELAY = 2;

    private static final int MISSILE_DMA = 0x04;
    private static final int PLAYER_DMA = 0x08;
    private static final int LIST_DMA = 0x20;
    private static final int WIDE = 3;
    private static final int WIDE_START = 10;
    private static final int WIDE_STOP = 106;
    private static final int MODE_CHANGE = 3;
    private static final int FIRST_REFRESH = 25;
    private static final int LAST_REFRESH = 57;

    final byte[] uses = new byte[CYCLES_PER_LINE + GLYPH_DELAY];
    /** The cycles in which a screen byte is due, from memory or from the line buffer. */
    final byte[] slots = new byte[CYCLES_PER_LINE];

    int slotCount;
    /** The slots that fall in the header, where the line buffer's address is held at zero. */
    int earlySlots;
    /** The cycles that are not the CPU's, in order, and what each is for. */
    final byte[] stolen = new byte[CYCLES_PER_LINE];

    final Fetch[] kinds = new Fetch[CYCLES_PER_LINE];

    /** What is left in the ring at the line's end. */
    int ring;

    int freeCycles;
    boolean hasHeader;
    /** Whether the slots are evenly spaced and each has its own byte of the line buffer, as on any sound line. */
    boolean regular;
    /** Whether it is never built again, so that it can stand for its contents. */
    boolean lasting;

    /** The first slot with a fetch that is denied the bus, or the number of slots. */
    int firstDenied;

    private final byte[] slotsBefore = new byte[CYCLES_PER_LINE + 1];

    private final byte[] freeBefore = new byte[CYCLES_PER_LINE + 1];

    /** The free cycles in order, and after them the line's length. */
    final byte[] free = new byte[CYCLES_PER_LINE];

    static boolean fetchesList(int controls) {
        return (controls & LIST_DMA) != 0;
    }

    static boolean fetchesObjects(int controls) {
        return (controls & (MISSILE_DMA | PLAYER_DMA)) != 0;
    }

    static boolean fetchesPlayers(int controls) {
        return (controls & PLAYER_DMA) != 0;
    }

    /** Fills this in from the controls in every cycle, and from the ring and its length on the line before. */
    void build(int shape, int[] controls, int ringBefore, int periodBefore) {
        Arrays.fill(uses, (byte) 0);
        slotCount = 0;
        earlySlots = 0;
        ring = 0;
        hasHeader = false;
        if ((shape & DISPLAYED) != 0) {
            planHeader(shape, controls);
            if (Mode.hasPlayfield(shape)) {
                planPlayfield(shape, controls, ringBefore, periodBefore);
            }
        }
        surveySlots(shape);
        planRefresh();
    }

    private void planHeader(int shape, int[] controls) {
        for (int x = 0; x < HEADER_CYCLES; x++) {

            uses[x] = (byte)
                    switch (x) {
                        case 0 -> fetchesObjects(controls[x]) ? MISSILES : 0;
                        case 1 -> fetchesList(controls[x]) && (shape & WANTS_INSTRUCTION) != 0 ? INSTRUCTION : 0;
                        case 6, 7 -> fetchesList(controls[6]) && (shape & WANTS_ADDRESS) != 0 ? ADDRESS : 0;
                        default -> (controls[x] & PLAYER_DMA) != 0 ? PLAYER : 0;
                    };
            hasHeader |= uses[x] != 0;
        }
    }

    private void planPlayfield(int shape, int[] controls, int ringBefore, int periodBefore) {
        boolean text = Mode.isText(shape);
        boolean scrolled = Mode.scrollsHorizontally(shape);
        int period = Mode.period(shape);
        int bits = ringBefore;
        for (int x = 0; x < CYCLES_PER_LINE; x++) {
            int length = x < MODE_CHANGE && periodBefore != 0 ? periodBefore : period;
            bits = (bits << 1 | (bits >> (length - 1) & 1)) & 0xFF;
            int width = controls[x] & WIDTH;
            int margin = 8 * (WIDE - (scrolled ? Math.min(width + 1, WIDE) : width));
            int unscrolledX = scrolled ? x - (controls[x] >> SCROLL_SHIFT) : x;
            if (width != 0 && unscrolledX == WIDE_START + margin) {
                bits |= 1;
            } else if (unscrolledX == WIDE_STOP || (width != 0 && unscrolledX == WIDE_STOP - margin)) {
                bits &= ~1;
            }
            boolean onBus = width != 0 && x > 0 && x < WIDE_STOP;
            if ((bits >> (text ? 0 : BITMAP_DELAY) & 1) != 0) {
                slots[slotCount++] = (byte) x;
                earlySlots += x < HEADER_CYCLES ? 1 : 0;
                uses[x] |= (byte) (onBus && (shape & FIRST_ROW) != 0 ? SCREEN : 0);
            }
            if (text && onBus && (bits >> GLYPH_DELAY & 1) != 0) {
                uses[x] |= GLYPH;
            }
        }
        ring = bits;
    }

    private void surveySlots(int shape) {
        regular = earlySlots == 0 && slotCount <= Playfield.BUFFER_SIZE;
        firstDenied = slotCount;
        int x = CYCLES_PER_LINE;
        for (int slot = slotCount - 1; slot >= 0; slot--) {
            for (; x > slots[slot]; x--) {
                slotsBefore[x] = (byte) (slot + 1);
            }
            regular &= slot == 0 || x - slots[slot - 1] == Mode.period(shape);
            if (((shape & FIRST_ROW) != 0 && !has(x, SCREEN)) || (Mode.isText(shape) && !has(x + GLYPH_DELAY, GLYPH))) {
                firstDenied = slot;
            }
        }
        Arrays.fill(slotsBefore, 0, x + 1, (byte) 0);
    }

    boolean deniesFetches() {
        return firstDenied < slotCount;
    }

    /** Whether no slot before {@code x} depends on what the CPU has on the bus. */
    boolean fetchesAllBefore(int x) {
        return firstDenied == slotCount || slots[firstDenied] >= x;
    }

    int slotsBefore(int x) {
        return slotsBefore[Math.max(0, x)];
    }

    /** A refresh waits for a free cycle, and one that is still waiting when the next is due is lost. */
    private void planRefresh() {
        boolean waiting = false;
        freeCycles = 0;
        for (int x = 0; x < CYCLES_PER_LINE; x++) {
            freeBefore[x] = (byte) freeCycles;
            waiting |= x >= FIRST_REFRESH && x <= LAST_REFRESH && (x - FIRST_REFRESH) % 4 == 0;
            if (uses[x] == 0 && waiting) {
                uses[x] = REFRESH;
                waiting = false;
            } else if (uses[x] == 0) {
                free[freeCycles++] = (byte) x;
                continue;
            }
            stolen[x - freeCycles] = (byte) x;
            kinds[x - freeCycles] = kind(x);
        }
        freeBefore[CYCLES_PER_LINE] = (byte) freeCycles;
        Arrays.fill(free, freeCycles, free.length, (byte) CYCLES_PER_LINE);
    }

    boolean has(int x, int use) {
        return (uses[x] & use) != 0;
    }

    private Fetch kind(int x) {
        return switch (Integer.lowestOneBit(uses[x])) {
            case MISSILES -> Fetch.MISSILES;
            case INSTRUCTION, ADDRESS -> Fetch.DISPLAY_LIST;
            case PLAYER -> Fetch.PLAYER;
            case SCREEN -> Fetch.SCREEN;
            case GLYPH -> Fetch.GLYPH;
            default -> Fetch.REFRESH;
        };
    }

    int stolenBefore(int x) {
        return x - freeBefore[x];
    }

    /** How many of the cycles before {@code x} are free. */
    int freeBefore(int x) {
        return freeBefore[x];
    }
}
