package playfield.emulator.antic;

import playfield.emulator.machine.Observer;

/** Tells an observer of a line's fetches. Their addresses are worked out afterwards, so they cost nothing unobserved. */
final class FetchLog {
    private final BeamClock clock;
    private final Header header;
    private final Playfield playfield;
    private final int[] addresses = new int[Antic.CYCLES_PER_LINE];
    private long notedUntil;

    FetchLog(BeamClock clock, Header header, Playfield playfield) {
        this.clock = clock;
        this.header = header;
        this.playfield = playfield;
    }

    void forget() {
        notedUntil = 0;
    }

    /** Notes the fetches that have been made before cycle {@code until}. Call it before a glyph's address changes. */
    void note(int until) {
        DmaPlan plan = clock.plan();
        for (int x = (int) Math.max(0, notedUntil - clock.lineStart()); x < until; x++) {
            if (plan.uses[x] != 0) {
                addresses[x] = switch (plan.kind(x)) {
                    case MISSILES, DISPLAY_LIST, PLAYER -> header.addressIn(x);
                    case SCREEN -> playfield.screenAddress(plan.slotsBefore(x));
                    case GLYPH -> playfield.glyphAddress(plan.slotsBefore(x - DmaPlan.GLYPH_DELAY));
                    case REFRESH -> -1;
                };
            }
        }
        notedUntil = clock.lineStart() + until;
    }

    void reportLine(Observer observer) {
        note(Antic.CYCLES_PER_LINE);
        DmaPlan plan = clock.plan();
        for (int x = 0; x < Antic.CYCLES_PER_LINE; x++) {
            if (plan.uses[x] != 0) {
                observer.fetch(clock.lineStart() + x, plan.kind(x), addresses[x]);
            }
        }
    }
}
