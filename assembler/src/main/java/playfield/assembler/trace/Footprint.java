package playfield.assembler.trace;

/** When a Temporary's memory is in use, or that of several Temporaries on one byte. */
public final class Footprint {
    /** The points that it is live at. */
    final Runs live;

    /** The Sections that hold those points. */
    final Runs where;

    /** The Sections that may run under a call that it is live at. */
    final Runs below;

    Footprint(Runs live, Runs where, Runs below) {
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
        return live.contains(point);
    }

    /** The last point at which both are live, or -1. */
    public int lastPointWith(Footprint other) {
        return live.lastWith(other.live);
    }

    public Footprint copy() {
        var copy = new Footprint(new Runs(), new Runs(), new Runs());
        copy.add(this);
        return copy;
    }

    /** Only for a {@link #copy}, as a Temporary's own is shared. */
    public void add(Footprint other) {
        live.addAll(other.live);
        where.addAll(other.where);
        below.addAll(other.below);
    }
}
