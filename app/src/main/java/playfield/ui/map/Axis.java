package playfield.ui.map;

import javafx.geometry.Rectangle2D;
import playfield.assembler.machine.Range;
import playfield.workspace.map.Zoom;

/** Addresses laid along a stretch of pixels. */
record Axis(Zoom zoom, double left, double right) {
    double pixelsPerByte() {
        return (right - left) / zoom.span();
    }

    /** Where an address starts, which may be outside the stretch. */
    double x(double address) {
        return left + (address - zoom.start()) * pixelsPerByte();
    }

    double addressAt(double x) {
        return zoom.start() + (x - left) / pixelsPerByte();
    }

    /** The part of a range that is in view, at least a pixel wide. */
    Rectangle2D box(Range range, double top, double bottom) {
        return Pen.box(Math.max(left, x(range.first())), top, Math.min(right, x(range.last() + 1)), bottom);
    }

    /** The bytes under a column of pixels. */
    Range rangeAt(double x) {
        int first = (int) addressAt(x);
        return new Range(first, Math.max(first, (int) addressAt(x + 1) - 1));
    }
}
