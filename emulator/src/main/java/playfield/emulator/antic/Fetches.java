package playfield.emulator.antic;

import playfield.emulator.gtia.Frames;

/** Makes a line's fetches, which lag behind the beam, in their order, and keeps writes from overtaking them. */
final class Fetches {
    private final VideoMemory memory;
    private final BeamClock clock;
    private final DisplayList list;
    private final Header header;
    private final Playfield playfield;

    Fetches(VideoMemory memory, BeamClock clock, DisplayList list, Header header, Playfield playfield) {
        this.memory = memory;
        this.clock = clock;
        this.list = list;
        this.header = header;
        this.playfield = playfield;
    }

    void runHeaderTo(int x, int line) {
        if (!header.finished() && Frames.shows(line)) {
            if (clock.plan().earlySlots > 0 && x >= DmaPlan.HEADER_CYCLES) {
                // A runaway clock fetches before an LMS has moved the address.
                header.runTo(DmaPlan.HEADER_CYCLES - 1, line);
                playfield.runTo(DmaPlan.HEADER_CYCLES - 1);
            }
            header.runTo(x, line);
        }
    }

    void runTo(int x, int line) {
        if (Frames.shows(line)) {
            runHeaderTo(x, line);
            playfield.runTo(x);
        }
    }

    /** Also finishes the signal that far. */
    void sendTo(int x, int line) {
        if (Frames.shows(line)) {
            runHeaderTo(x, line);
            playfield.sendTo(x);
        }
    }

    /** Makes the fetches that must still see the old byte at an address. */
    void beforeStore(int address, int x, int line) {
        runHeaderTo(x, line);
        boolean glyph = memory.holdsGlyphs(address);
        if (glyph || playfield.mayLoad(address)) {
            runTo(x, line);
        }
        if (glyph) {
            memory.glyphsChange();
        }
    }

    /** Has the memory watch whatever the rest of the line may read. */
    void watchMemory() {
        DmaPlan plan = clock.plan();
        if (plan.hasHeader && !header.finished()) {
            header.watch();
        }
        if (plan.slotCount > 0 && list.firstRow()) {
            int address = header.comingScanAddress();
            memory.watchScreen(address, Playfield.advanced(address, plan.slotCount));
        }
        if (plan.slotCount > 0 && Mode.isText(list.instruction())) {
            memory.watchGlyphs(playfield.chbase);
        }
    }
}
