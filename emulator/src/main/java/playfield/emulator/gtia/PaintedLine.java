package playfield.emulator.gtia;

import java.util.Arrays;

/** What a scan line was last painted from, and what came of it. From the same again, the same would come. */
final class PaintedLine {
    final Signal signal;

    /** Whether the rest is true: the line was painted in one go in the last frame. */
    boolean known;

    /** Whether its row is the same in both frames. */
    boolean inBothFrames;

    private final long[] latches = new long[Latch.COUNT / Long.BYTES];
    private Changes changes = new Changes();
    private long shiftersBefore;
    private long phasesBefore;

    private long shiftersAfter;
    private long phasesAfter;
    private long hits;

    PaintedLine(Signal signal) {
        this.signal = signal;
    }

    /** Takes how things stand at the line's start, and says whether they stood so the last time. */
    boolean startsAlike(byte[] newLatches, Sprites sprites, Changes newChanges) {
        long difference = (shiftersBefore ^ sprites.shifters) | (phasesBefore ^ sprites.phases);
        shiftersBefore = sprites.shifters;
        phasesBefore = sprites.phases;
        for (int i = 0; i < Latch.COUNT / Long.BYTES; i++) {
            long eight = Bytes.eight(newLatches, i * Long.BYTES);
            difference |= latches[i] ^ eight;
            latches[i] = eight;
        }
        return difference == 0 && known && !signal.changed && changes.sameAs(newChanges);
    }

    /** Whether this line, as {@link #startsAlike} took it and with no changes, would come out as another did. */
    boolean looksLike(PaintedLine other) {
        return other != this
                && other.changes.count() == 0
                && !other.signal.changed
                && shiftersBefore == other.shiftersBefore
                && phasesBefore == other.phasesBefore
                && Arrays.equals(signal.codes, 0, Signal.END_VISIBLE, other.signal.codes, 0, Signal.END_VISIBLE)
                && Arrays.equals(latches, other.latches);
    }

    /** Keeps what painting has led to, and the changes; gives the last ones in exchange. */
    Changes remember(Sprites sprites, long newHits, Changes newChanges) {
        known = true;
        inBothFrames = false;
        shiftersAfter = sprites.shifters;
        phasesAfter = sprites.phases;
        hits = newHits;
        Changes spare = changes;
        changes = newChanges;
        return spare;
    }

    /** Does what painting it did, but for the pixels, and gives the hits. */
    long repeat(Sprites sprites, Collisions collisions) {
        sprites.shifters = shiftersAfter;
        sprites.phases = phasesAfter;
        collisions.latch(hits);
        return hits;
    }
}
