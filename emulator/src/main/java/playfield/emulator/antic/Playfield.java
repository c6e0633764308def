package playfield.emulator.antic;

import java.util.Arrays;
import playfield.emulator.gtia.Bytes;
import playfield.emulator.gtia.Frames;
import playfield.emulator.gtia.Gtia;
import playfield.emulator.gtia.Signal;
import playfield.emulator.state.State;
import playfield.emulator.state.Stateful;

/**
 * Fetches the screen and the glyphs of a line as its plan says, and makes the signal for GTIA from them. A fetch that
 * is denied the bus takes whatever is on it.
 */
final class Playfield implements Stateful {
    static final int BUFFER_SIZE = 48;

    /** The line buffer's address counter has more states than there are bytes; the rest read as $FF. */
    private static final int BUFFER_ADDRESSES = 63;

    /** The memory scan counter counts in its low twelve bits only. */
    private static final int COUNTER = 0xFFF;
    /** Colour clocks from the fetch of a glyph to its first pixel. */
    private static final int GLYPH_TO_PIXEL = 6;

    private static final int BITMAP_TO_PIXEL = 8;

    /** Nothing that happens from this cycle on reaches the screen. */
    private static final int TOO_LATE_TO_SHOW = (Signal.END_VISIBLE - GLYPH_TO_PIXEL) / 2;

    private static final byte[] BACKGROUND = new byte[Signal.LENGTH];
    private static final byte[] UNLIT = new byte[Signal.LENGTH];

    // By DMACTL's width, the colour clocks in which the playfield shows.
    private static final int[] LEFT_EDGES = {0, 0x40, 0x30, 0x2C};
    private static final int[] RIGHT_EDGES = {0, 0xC0, 0xD0, 0xE0};

    private static final int BLANK = 1;
    private static final int INVERT = 2;
    private static final int REFLECT = 4;

    private final VideoMemory memory;
    private final BeamClock clock;
    private final DisplayList list;
    private final Gtia gtia;
    private final SentLine[] sent = new SentLine[Frames.FIRST_LINE + Frames.HEIGHT];
    // With room to be read eight bytes at a time.
    private final byte[] buffer = new byte[BUFFER_ADDRESSES + Long.BYTES];
    private final byte[] glyphs = new byte[buffer.length];

    int width;
    int hscrol;
    int chactl;
    int chbase;
    int scan;

    // How far the line has got: in slots loaded, in slots shifted out, and in colour clocks cut to the width.
    private int loaded;
    private int shifted;
    private int trimmed;

    private int line;
    private boolean reusesLines = true;

    // The line's signal, once it has been begun.
    private boolean begun = true;
    private byte[] signal;

    static {
        Arrays.fill(UNLIT, (byte) Signal.PLAYFIELD);
    }

    Playfield(VideoMemory memory, BeamClock clock, DisplayList list, Gtia gtia) {
        this.memory = memory;
        this.clock = clock;
        this.list = list;
        this.gtia = gtia;
        signal = gtia.signal(line).edit();
        Arrays.setAll(sent, each -> new SentLine());

        Arrays.fill(buffer, BUFFER_SIZE, BUFFER_ADDRESSES, (byte) 0xFF);
    }

    byte[] buffer() {
        return buffer;
    }

    void setReusesLines(boolean reuse) {
        reusesLines = reuse;
    }

    void beginLine(int newLine) {
        line = newLine;
        loaded = 0;
        shifted = 0;
        trimmed = 0;
        begun = false;
    }

    /** With no data, a high-resolution line still sends pairs of unlit pixels. */
    void beginSignal() {
        signal = gtia.signal(line).edit();
        System.arraycopy(Mode.isHighResolution(list.instruction()) ? UNLIT : BACKGROUND, 0, signal, 0, signal.length);
        begun = true;
    }

    private void beginInParts() {
        if (!begun) {
            sent[line].forget();
            beginSignal();
        }
    }

    /** Whether an address may be among the screen bytes that this line has yet to load. */
    boolean mayLoad(int address) {
        return list.firstRow() && ((address - scan) & COUNTER) < clock.plan().slotCount;
    }

    static int advanced(int address, int bytes) {
        return (address & ~COUNTER) | ((address + bytes) & COUNTER);
    }

    /** Makes the fetches of the cycles before {@code x}. */
    void runTo(int x) {
        DmaPlan plan = clock.plan();
        boolean text = Mode.isText(list.instruction());
        int toLoad = list.firstRow() ? plan.slotsBefore(x) : 0;
        int toShift = plan.slotsBefore(text ? x - DmaPlan.GLYPH_DELAY : x);
        if (!begun && x >= TOO_LATE_TO_SHOW && plan.regular && plan.lasting && reusesLines) {
            runWhole(plan, toLoad, toShift, text);
        } else if (loaded < toLoad || shifted < toShift) {
            runPart(plan, toLoad, toShift, text);
        }
    }

    /** Also finishes the signal as far as those fetches reach. Call it before painting, or changing the width. */
    void sendTo(int x) {
        runTo(x);
        beginInParts();
        trimTo(2 * x + GLYPH_TO_PIXEL);
    }

    private void runWhole(DmaPlan plan, int toLoad, int toShift, boolean text) {
        if (toLoad > 0) {
            load(plan, toLoad);
        }
        boolean glyphsShow = text && toShift > 0;
        long settings =
                list.instruction() | width << 8 | (hscrol & 1) << 10 | (glyphsShow ? glyphSettings(plan) << 11 : 0);
        // Bytes past the right edge often come from the CPU's bus, and differ from frame to frame to no effect.
        int showing = plan.slotsBefore((rightEdge() - BITMAP_TO_PIXEL) / 2);
        if (sent[line].madeAlike(plan, settings, glyphsShow ? memory.glyphsVersion() : 0, buffer, showing)) {
            begun = true;
            shifted = toShift;
            trimmed = Signal.END_VISIBLE;
            return;
        }
        beginSignal();
        if (toShift > 0) {
            shift(plan, toShift, text);
        }
        trimTo(Signal.END_VISIBLE);
    }

    private int rightEdge() {
        return Math.min(RIGHT_EDGES[width], Signal.END_VISIBLE);
    }

    /** Of the glyphs that are denied the bus on a regular line, only the first can show. */
    private long glyphSettings(DmaPlan plan) {
        int denied = plan.deniesFetches() ? plan.slots[plan.firstDenied] + DmaPlan.GLYPH_DELAY : TOO_LATE_TO_SHOW;
        return chactl
                | list.row() << 3
                | chbase << 7
                | (2 * denied + GLYPH_TO_PIXEL < rightEdge() ? clock.dataIn(denied) << 15 : 0);
    }

    /** A regular line goes in one run, and any other slot by slot. */
    private void runPart(DmaPlan plan, int toLoad, int toShift, boolean text) {
        beginInParts();
        int most = plan.regular ? BUFFER_SIZE : 1;
        while (loaded < toLoad || shifted < toShift) {
            if (loaded < toLoad) {
                load(plan, Math.min(most, toLoad - loaded));
            }
            if (shifted < toShift) {
                shift(plan, Math.min(most, toShift - shifted), text);
            }
        }
    }

    private static int bufferAddress(DmaPlan plan, int slot) {
        int address = Math.max(0, slot - plan.earlySlots);
        return address < BUFFER_ADDRESSES ? address : address - BUFFER_ADDRESSES;
    }

    private void load(DmaPlan plan, int count) {
        int first = bufferAddress(plan, loaded);
        if (first < BUFFER_SIZE) {
            int inPage = Math.min(count, 0x100 - (scan & 0xFF));
            System.arraycopy(memory.array(), memory.offset(scan), buffer, first, inPage);
            if (inPage < count) {
                int next = memory.offset(advanced(scan, inPage));
                System.arraycopy(memory.array(), next, buffer, first + inPage, count - inPage);
            }
            for (int slot = Math.max(loaded, plan.firstDenied); slot < loaded + count; slot++) {
                if (!plan.has(plan.slots[slot], DmaPlan.SCREEN)) {
                    buffer[first + slot - loaded] = (byte) clock.dataIn(plan.slots[slot]);
                }
            }
        }
        loaded += count;
        scan = advanced(scan, count);
    }

    private void shift(DmaPlan plan, int count, boolean text) {
        int mode = Mode.of(list.instruction());
        int first = bufferAddress(plan, shifted);
        int start = 2 * plan.slots[shifted] + (text ? 2 * DmaPlan.GLYPH_DELAY + GLYPH_TO_PIXEL : BITMAP_TO_PIXEL);
        int fineScroll = Mode.scrollsHorizontally(list.instruction()) ? hscrol & 1 : 0;
        if (start >= Signal.END_VISIBLE) {
            shifted += count;
            return;
        }
        if (text) {
            fetchGlyphs(plan, first, count);
        }
        if (mode < 4) {
            style(mode, first, count);
        }
        Shifter.shift(mode, text ? glyphs : buffer, buffer, first, first + count, signal, start + fineScroll);
        shifted += count;
    }

    private int nameMask() {
        return Mode.of(list.instruction()) < 6 ? 0x7F : 0x3F;
    }

    /** The address of this row of the first glyph. */
    private int glyphBase() {
        int mode = Mode.of(list.instruction());
        int row = (mode == 5 || mode == 7 ? list.row() >> 1 : list.row()) & 7;
        return (chbase << 8 & ~(nameMask() << 3)) | (row ^ ((chactl & REFLECT) != 0 ? 7 : 0));
    }

    private void fetchGlyphs(DmaPlan plan, int first, int count) {
        byte[] bytes = memory.array();
        int base = memory.offset(glyphBase());
        int nameMask = nameMask();
        for (int i = first; i < first + count; i++) {
            glyphs[i] = bytes[base + ((buffer[i] & nameMask) << 3)];
        }
        for (int slot = Math.max(shifted, plan.firstDenied); slot < shifted + count; slot++) {
            int x = plan.slots[slot] + DmaPlan.GLYPH_DELAY;
            if (!plan.has(x, DmaPlan.GLYPH)) {
                glyphs[first + slot - shifted] = (byte) clock.dataIn(x);
            }
        }
    }

    /** The last quarter of a character set shows its first two rows as descenders; bit 7 of a name obeys CHACTL. */
    private void style(int mode, int first, int count) {
        int row = list.row();
        if (row >> 1 == 4 || (mode == 3 && row < 2)) {
            for (int i = first; i < first + count; i++) {
                boolean descends = (buffer[i] & 0x60) == 0x60;
                glyphs[i] = descends == (row < 2) ? 0 : glyphs[i];
            }
        }
        long blank = (chactl & BLANK) != 0 ? -1 : 0;
        long invert = (chactl & INVERT) != 0 ? -1 : 0;
        for (int i = first; i < first + count; i += Long.BYTES) {
            long marked = Bytes.where(Bytes.eight(buffer, i), 7);
            Bytes.setEight(glyphs, i, (Bytes.eight(glyphs, i) & ~(marked & blank)) ^ (marked & invert));
        }
    }

    /** Where a slot that has been loaded was loaded from. */
    int screenAddress(int slot) {
        return advanced(scan, slot - loaded);
    }

    int glyphAddress(int slot) {
        return glyphBase() | (buffer[bufferAddress(clock.plan(), slot)] & nameMask()) << 3;
    }

    private void trimTo(int clock) {
        int until = Math.min(clock, Signal.END_VISIBLE);
        if (until > trimmed) {
            clear(trimmed, Math.min(until, LEFT_EDGES[width]));
            clear(Math.max(trimmed, RIGHT_EDGES[width]), until);
            trimmed = until;
        }
    }

    private void clear(int from, int until) {
        if (from < until) {
            System.arraycopy(BACKGROUND, 0, signal, from, until - from);
        }
    }

    @Override
    public void exchange(State state) {
        state.array("buffer", buffer);
        width = state.bits("width", width, 2);
        hscrol = state.bits("hscrol", hscrol, 4);
        chactl = state.bits("chactl", chactl, 3);
        chbase = state.bits("chbase", chbase, 8);
        scan = state.bits("scan", scan, 16);
        loaded = state.within("loaded", loaded, 0, Antic.CYCLES_PER_LINE);
        shifted = state.within("shifted", shifted, 0, Antic.CYCLES_PER_LINE);
        trimmed = state.within("trimmed", trimmed, 0, Signal.END_VISIBLE);
        line = state.within("line", line, 0, sent.length);
        if (state.restoring()) {
            signal = gtia.signal(line).edit();
            begun = true;
            Arrays.stream(sent).forEach(SentLine::forget);
        }
    }
}
