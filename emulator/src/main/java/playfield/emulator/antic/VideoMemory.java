package playfield.emulator.antic;

import java.util.Arrays;
import playfield.emulator.bus.Bus;

/** Memory as ANTIC sees it, which on a 130XE need not be what the CPU sees. */
public final class VideoMemory {
    static final int NO_PAGE = -1;

    private static final int GLYPH_PAGES = 4;

    private final byte[] memory;
    private final Bus bus;
    private final int[] pages = new int[256];
    /** The pages to which a write must wait until ANTIC has caught up: two of the screen, then the character set. */
    private final int[] watched = new int[2 + GLYPH_PAGES];

    public VideoMemory(byte[] memory, Bus bus) {
        this.memory = memory;
        this.bus = bus;
        Arrays.fill(watched, NO_PAGE);
    }

    /** Shows whole pages of the array from {@code offset} on at an address. */
    public void map(int address, int length, int offset) {
        for (int done = 0; done < length; done += 256) {
            pages[(address + done) >> 8] = offset + done;
        }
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

    void watchScreen(int firstPage, int lastPage) {
        watch(0, firstPage);
        watch(1, lastPage);
    }

    /** Watches the kilobyte that holds a page, or with {@link #NO_PAGE} none. */
    void watchGlyphs(int page) {
        int first = page == NO_PAGE ? NO_PAGE : page & -GLYPH_PAGES;
        if (watched[2] != first) {
            for (int i = 0; i < GLYPH_PAGES; i++) {
                watch(2 + i, page == NO_PAGE ? NO_PAGE : first + i);
            }
        }
    }

    private void watch(int slot, int page) {
        if (watched[slot] != page) {
            if (watched[slot] != NO_PAGE) {
                bus.watchWrites(watched[slot], -1);
            }
            if (page != NO_PAGE) {
                bus.watchWrites(page, 1);
            }
            watched[slot] = page;
        }
    }
}
