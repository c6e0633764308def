package playfield.emulator.antic;

import java.util.Arrays;
import playfield.emulator.bus.Bus;

/**
 * Memory as ANTIC sees it, which on a 130XE need not be what the CPU sees. It watches the pages that the present line
 * reads, since a write to one must wait until ANTIC has caught up.
 */
public final class VideoMemory {
    private static final int GLYPH_PAGES = 4;
    private static final int FONT_SIZE = GLYPH_PAGES << 8;

    private final byte[] memory;
    private final Bus bus;
    private final int[] pages = new int[256];

    // A line's bytes of the screen and of the list may each wrap to a second page.
    private final Watch screenStart = new Watch();
    private final Watch screenEnd = new Watch();
    private final Watch listStart = new Watch();
    private final Watch listEnd = new Watch();
    private final Watch glyphs = new Watch();
    private final Watch objects = new Watch();

    // Each kilobyte as it was when last used as a character set, and a count of its changes.
    private final byte[] fonts = new byte[0x10000];
    private final long[] fontVersions = new long[fonts.length / FONT_SIZE];
    private boolean glyphsCompared;

    public VideoMemory(byte[] memory, Bus bus) {
        this.memory = memory;
        this.bus = bus;
    }

    /** Shows whole pages of the array from {@code offset} on at an address. */
    public void map(int address, int length, int offset) {
        for (int done = 0; done < length; done += 256) {
            pages[(address + done) >> 8] = offset + done;
        }
        glyphsCompared = false;
    }

    /** The byte that ANTIC would fetch from an address. */
    public int read(int address) {
        return memory[offset(address)] & 0xFF;
    }

    byte[] array() {
        return memory;
    }

    /** Where an address is in {@link #array}. The rest of its aligned two kilobytes lie around it. */
    int offset(int address) {
        return pages[address >> 8 & 0xFF] + (address & 0xFF);
    }

    void watchScreen(int firstAddress, int lastAddress) {
        screenStart.set(firstAddress >> 8, 1);
        screenEnd.set(lastAddress >> 8, 1);
    }

    void watchList(int firstAddress, int lastAddress) {
        listStart.set(firstAddress >> 8, 1);
        listEnd.set(lastAddress >> 8, 1);
    }

    void watchObjects(int firstPage, int count) {
        objects.set(firstPage, count);
    }

    /** Watches the kilobyte that holds a page. */
    void watchGlyphs(int page) {
        if (glyphs.set(page & -GLYPH_PAGES, GLYPH_PAGES)) {
            glyphsCompared = false;
        }
    }

    void watchNothing() {
        screenStart.set(0, 0);
        screenEnd.set(0, 0);
        listStart.set(0, 0);
        listEnd.set(0, 0);
        glyphs.set(0, 0);
        objects.set(0, 0);
    }

    boolean holdsGlyphs(int address) {
        return (address >> 8 & -GLYPH_PAGES) == glyphs.first && glyphs.count > 0;
    }

    /** Call it when a write to an address that {@link #holdsGlyphs} is about to be stored. */
    void glyphsChange() {
        glyphsCompared = false;
    }

    /** A number that stays the same, for one address of the watched character set, only while its bytes do. */
    long glyphsVersion() {
        if (!glyphsCompared) {
            compareGlyphs();
        }
        return fontVersions[glyphs.first / GLYPH_PAGES];
    }

    private void compareGlyphs() {
        int address = glyphs.first << 8;
        int offset = offset(address);
        if (!Arrays.equals(memory, offset, offset + FONT_SIZE, fonts, address, address + FONT_SIZE)) {
            System.arraycopy(memory, offset, fonts, address, FONT_SIZE);
            fontVersions[address / FONT_SIZE]++;
        }
        glyphsCompared = true;
    }

    /** A run of pages that is watched. */
    private final class Watch {
        private int first;
        private int count;

        /** Says whether that was a change. */
        boolean set(int newFirst, int newCount) {
            if (newFirst == first && newCount == count) {
                return false;
            }
            bus.watchWrites(first, count, -1);
            bus.watchWrites(newFirst, newCount, 1);
            first = newFirst;
            count = newCount;
            return true;
        }
    }
}
