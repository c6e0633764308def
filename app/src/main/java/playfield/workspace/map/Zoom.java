package playfield.workspace.map;

import playfield.assembler.machine.Range;
import playfield.assembler.machine.Target;

/** The stretch of addresses in view. It is held inside memory, and is at least a few bytes long. */
public record Zoom(double start, double span) {
    public static final Zoom ALL = new Zoom(0, Target.MEMORY_SIZE);

    private static final int LEAST_SPAN = 8;
    private static final double MARGIN = 0.04;

    public Zoom {
        span = Math.max(LEAST_SPAN, Math.min(span, Target.MEMORY_SIZE));
        start = Math.max(0, Math.min(start, Target.MEMORY_SIZE - span));
    }

    /** A range, with a little of its neighbours. */
    public static Zoom around(Range range) {
        return new Zoom(0, range.size() * (1 + 2 * MARGIN)).centredOn(middleOf(range));
    }

    public double end() {
        return start + span;
    }

    /** Magnifies by a factor, leaving an address where it is. */
    public Zoom magnified(double factor, double fixed) {
        double wanted = new Zoom(0, span / factor).span;
        return new Zoom(fixed - (fixed - start) * wanted / span, wanted);
    }

    public Zoom moved(double bytes) {
        return new Zoom(start + bytes, span);
    }

    public Zoom centredOn(double address) {
        return new Zoom(address - span / 2, span);
    }

    public boolean shows(Range range) {
        return range.last() + 1 > start && range.first() < end();
    }

    /** The same scale, moved if need be so that a range can be seen: its middle, or the start of a long one. */
    public Zoom showing(Range range) {
        if (range.size() > span) {
            return shows(range) ? this : centredOn(range.first());
        }
        return range.first() >= start && range.last() + 1 <= end() ? this : centredOn(middleOf(range));
    }

    /** The middle of as much of a range as is in view. */
    public double middleInView(Range range) {
        return (Math.max(start, range.first()) + Math.min(end(), range.last() + 1)) / 2;
    }

    private static double middleOf(Range range) {
        return range.first() + range.size() / 2.0;
    }
}
