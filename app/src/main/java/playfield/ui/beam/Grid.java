package playfield.ui.beam;

import java.util.OptionalInt;
import playfield.workspace.beam.Raster;

/**
 * Where a frame's cycles lie in a space.
 *
 * @param left the cycle at the left edge, with its fraction
 * @param top the scan line at the top edge
 */
record Grid(int lines, double width, double height, double cycleWidth, double lineHeight, double left, double top) {
    /** Zooming makes lines taller until a cycle has this shape, and from there makes cycles wider too. */
    private static final double NARROWEST_CYCLE = 0.55;

    static Grid whole(int lines, double width, double height) {
        return new Grid(lines, width, height, width / Raster.CYCLES, height / lines, 0, 0);
    }

    /** With lines of a height, or as tall as fills the space, and as near a centre as the frame's edges allow. */
    static Grid of(int lines, double width, double height, double wantedHeight, double cycle, double line) {
        double lineHeight = Math.max(wantedHeight, height / lines);
        double cycleWidth = Math.max(width / Raster.CYCLES, wantedHeight * NARROWEST_CYCLE);
        return new Grid(
                lines,
                width,
                height,
                cycleWidth,
                lineHeight,
                edge(cycle, width / cycleWidth, Raster.CYCLES),
                edge(line, height / lineHeight, lines));
    }

    private static double edge(double centre, double shown, int all) {
        return Math.max(0, Math.min(centre - shown / 2, all - shown));
    }

    double x(double cycle) {
        return Math.rint((cycle - left) * cycleWidth);
    }

    double y(double line) {
        return Math.rint((line - top) * lineHeight);
    }

    double cycleAt(double x) {
        return left + x / cycleWidth;
    }

    double lineAt(double y) {
        return top + y / lineHeight;
    }

    int firstLine() {
        return (int) top;
    }

    int endLine() {
        return Math.min(lines, (int) Math.ceil(lineAt(height)));
    }

    OptionalInt positionAt(double x, double y) {
        return x < 0 || y < 0 || x >= width || y >= height
                ? OptionalInt.empty()
                : OptionalInt.of(Raster.position((int) lineAt(y), (int) cycleAt(x)));
    }

    boolean shows(int position) {
        double x = x(Raster.cycle(position) + 0.5);
        double y = y(Raster.line(position) + 0.5);
        return x >= 0 && x <= width && y >= 0 && y <= height;
    }
}
