package playfield.assembler.trace;

import java.util.BitSet;

/** When a Temporary's memory is in use, or that of several Temporaries on one byte. */
public final class Footprint {
    /** The points that it is live at. */
    final BitSet live;

    /** The Sections that hold those points. */
    final BitSet where;

    /** The Sections that may run under a call that it is live at. */
    final BitSet below;

    Footprint(BitSet live, BitSet where, BitSet below) {
        this.live = live;
        this.where = where;
        this.below = below;
    }

    public boolean clashesWith(Footprint other) {
        return below.intersects(other.where)
                || other.below.intersects(where)
                || (where.intersects(other.where) && live.intersects(other.live));
    }

    public boolean isLiveAt(int point) {
        return live.get(point);
    }

    /** The last point at which both are live, or -1. */
    public int lastPointWith(Footprint other) {
        var both = (BitSet) live.clone();
        both.and(other.live);
        return both.length() - 1;
    }

    public Footprint plus(Footprint other) {
        return new Footprint(union(live, other.live), union(where, other.where), union(below, other.below));
    }

    private static BitSet union(BitSet first, BitSet second) {
        // Starting from the longer saves growing the copy.
        boolean firstIsLonger = first.length() >= second.length();
        var union = (BitSet) (firstIsLonger ? first : second).clone();
        union.or(firstIsLonger ? second : first);
        return union;
    }
}
