package playfield.emulator.antic;

import playfield.emulator.machine.Fetch;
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
        for (int i = notedCount(plan); i < plan.stolenBefore(until); i++) {
            addresses[i] = address(plan, i);
        }
        notedUntil = clock.lineStart() + until;
    }

    private int notedCount(DmaPlan plan) {
        return plan.stolenBefore((int) Math.max(0, notedUntil - clock.lineStart()));
    }

    private int address(DmaPlan plan, int index) {
        int x = plan.stolen[index];
        Fetch kind = plan.kinds[index];
        if (kind == Fetch.GLYPH) {
            return playfield.glyphAddress(plan.slotsBefore(x - DmaPlan.GLYPH_DELAY));
        }
        if (kind == Fetch.SCREEN) {
            return playfield.screenAddress(plan.slotsBefore(x));
        }
        return kind == Fetch.REFRESH ? -1 : header.addressIn(x);
    }

    void reportLine(Observer observer) {
        DmaPlan plan = clock.plan();
        long lineStart = clock.lineStart();
        int noted = notedCount(plan);
        int count = plan.stolenBefore(Antic.CYCLES_PER_LINE);
        for (int i = 0; i < count; i++) {
            observer.fetch(lineStart + plan.stolen[i], plan.kinds[i], i < noted ? addresses[i] : address(plan, i));
        }
    }
}
