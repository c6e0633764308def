package playfield.emulator.antic;

import java.util.Arrays;
import playfield.emulator.gtia.Signal;
import playfield.emulator.state.State;
import playfield.emulator.state.Stateful;

/** Fetches the screen and the glyphs of a line as its plan says, and makes the signal for GTIA from them. */
final class Playfield implements Stateful {
    static final int BUFFER_SIZE = 48;

    /** The line buffer's address counter has more states than there are bytes; the rest read as $FF. */
    private static final int BUFFER_ADDRESSES = 63;

    private static final int HALF_LINE = Antic.CYCLES_PER_LINE / 2;
    /** The memory scan counter counts in its low twelve bits only. */
    private static final int COUNTER = 0xFFF;
    /** Colour clocks from the fetch of a glyph to its first pixel. */
    private static final int GLYPH_TO_PIXEL = 6;

    private static final int BITMAP_TO_PIXEL = 8;
    // By DMACTL's width, the colour clocks in which the playfield shows.
    private static final int[] LEFT_EDGES = {0, 0x40, 0x30, 0x2C};
    private static final int[] RIGHT_EDGES = {0, 0xC0, 0xD0, 0xE0};

    private static final int BLANK = 1;
    private static final int INVERT = 2;
    private static final int REFLECT = 4;

    private final VideoMemory memory;
    private final BeamClock clock;
    private final DisplayList list;
    private final byte[] signal;
    private final int[] addresses;
    private final byte[] buffer = new byte[BUFFER_ADDRESSES];

    int width;
    int hscrol;
    int chactl;
    int chbase;
    int scan;

    // How far the line has got: in slots loaded, in slots shifted out, and in colour clocks cut to the width.
    private int loaded;
    private int shifted;
    private int trimmed;

    Playfield(VideoMemory memory, BeamClock clock, DisplayList list, byte[] signal, int[] addresses) {
        this.memory = memory;
        this.clock = clock;
        this.list = list;
        this.signal = signal;
        this.addresses = addresses;
        Arrays.fill(buffer, BUFFER_SIZE, BUFFER_ADDRESSES, (byte) 0xFF);
    }

    byte[] buffer() {
        return buffer;
    }

    void beginLine() {
        loaded = 0;
        shifted = 0;
        trimmed = 0;
        // With no data, a high-resolution line still sends pairs of unlit pixels.
        Arrays.fill(signal, (byte) (Mode.isHighResolution(list.instruction()) ? Signal.PLAYFIELD : Signal.BACKGROUND));
    }

    static int advanced(int address, int bytes) {
        return (address & ~COUNTER) | ((address + bytes) & COUNTER);
    }

    /** Makes the fetches of the cycles before {@code x}. */
    void runTo(int x) {
        DmaPlan plan = clock.plan();
        // A runaway clock can wrap the buffer's address, so what it would overwrite is shown first.
        if (plan.slotCount > BUFFER_ADDRESSES && x > HALF_LINE) {
            runSlots(plan, HALF_LINE);
        }
        runSlots(plan, x);
        trimTo(2 * x + GLYPH_TO_PIXEL);
    }

    private void runSlots(DmaPlan plan, int until) {
        if (plan.slots[shifted] < until) {
            if (list.firstRow()) {
                load(plan, until);
            }
            if (Mode.isText(list.instruction())) {
                shiftText(plan, until);
            } else {
                shiftBitmap(plan, until);
            }
        }
    }

    private static int bufferAddress(DmaPlan plan, int slot) {
        int address = Math.max(0, slot - plan.earlySlots);
        return address < BUFFER_ADDRESSES ? address : address - BUFFER_ADDRESSES;
    }

    private void load(DmaPlan plan, int until) {
        int slot = loaded;
        int address = scan;
        for (int x = plan.slots[slot]; x < until; x = plan.slots[++slot]) {
            int data = fetch(plan, DmaPlan.SCREEN, x, address);
            int index = bufferAddress(plan, slot);
            if (index < BUFFER_SIZE) {
                buffer[index] = (byte) data;
            }
            address = advanced(address, 1);
        }
        loaded = slot;
        scan = address;
    }

    /** A fetch that was denied the bus takes whatever is on it. */
    private int fetch(DmaPlan plan, int use, int x, int address) {
        if (!plan.has(x, use)) {
            return x < Antic.CYCLES_PER_LINE ? clock.dataIn(x) : 0;
        }
        addresses[x] = address;
        return memory.read(address);
    }

    private int fineScroll() {
        return Mode.scrollsHorizontally(list.instruction()) ? hscrol & 1 : 0;
    }

    private void shiftBitmap(DmaPlan plan, int until) {
        int mode = Mode.of(list.instruction());
        int delay = BITMAP_TO_PIXEL + fineScroll();
        int slot = shifted;
        for (int x = plan.slots[slot]; x < until; x = plan.slots[++slot]) {
            Shifter.shift(mode, buffer[bufferAddress(plan, slot)] & 0xFF, 0, signal, 2 * x + delay);
        }
        shifted = slot;
    }

    private void shiftText(DmaPlan plan, int until) {
        int mode = Mode.of(list.instruction());
        int row = list.row();
        int glyphRow = ((mode == 5 || mode == 7 ? row >> 1 : row) & 7) ^ ((chactl & REFLECT) != 0 ? 7 : 0);
        int nameMask = mode < 6 ? 0x7F : 0x3F;
        int base = (chbase << 8 & ~(nameMask << 3)) | glyphRow;
        int delay = GLYPH_TO_PIXEL + fineScroll();
        int slot = shifted;
        for (int x = plan.slots[slot] + DmaPlan.GLYPH_DELAY; x < until; x = plan.slots[++slot] + DmaPlan.GLYPH_DELAY) {
            int name = buffer[bufferAddress(plan, slot)] & 0xFF;
            int data = fetch(plan, DmaPlan.GLYPH, x, base | (name & nameMask) << 3);
            Shifter.shift(mode, mode < 4 ? styled(data, name, mode, row) : data, name, signal, 2 * x + delay);
        }
        shifted = slot;
    }

    /** The last quarter of a character set shows its first two rows as descenders. */
    private int styled(int glyph, int name, int mode, int row) {
        boolean descends = (name & 0x60) == 0x60;
        boolean hidden = descends ? mode == 3 && row < 2 : row >> 1 == 4;
        int data = hidden ? 0 : glyph;
        if (name < 0x80) {
            return data;
        }
        return ((chactl & BLANK) != 0 ? 0 : data) ^ ((chactl & INVERT) != 0 ? 0xFF : 0);
    }

    private void trimTo(int until) {
        if (until > trimmed) {
            clear(trimmed, Math.min(until, LEFT_EDGES[width]));
            clear(Math.max(trimmed, RIGHT_EDGES[width]), until);
            trimmed = until;
        }
    }

    private void clear(int from, int until) {
        if (from < until) {
            Arrays.fill(signal, from, until, (byte) Signal.BACKGROUND);
        }
    }

    @Override
    public void exchange(State state) {
        state.array("buffer", buffer);
        width = state.value("width", width);
        hscrol = state.value("hscrol", hscrol);
        chactl = state.value("chactl", chactl);
        chbase = state.value("chbase", chbase);
        scan = state.value("scan", scan);
        loaded = state.value("loaded", loaded);
        shifted = state.value("shifted", shifted);
        trimmed = state.value("trimmed", trimmed);
    }
}
