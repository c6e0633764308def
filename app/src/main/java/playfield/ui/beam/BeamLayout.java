package playfield.ui.beam;

import javafx.scene.Node;
import javafx.scene.layout.Region;

/** The plot with the legend at its right. The overview stands at its left, or over the legend where there is room. */
final class BeamLayout extends Region {
    /** A frame is about this much wider than high on a television. */
    private static final double FRAME_ASPECT = 1.35;

    private static final double GAP = 6;
    private static final double LEGEND_WIDTH = 232;
    private static final double LEGEND_HEIGHT = 150;
    private static final double OVERVIEW_SHARE = 0.2;

    private final Node plot;
    private final Node overview;
    private final Node legend;

    BeamLayout(Node plot, Node overview, Node legend) {
        this.plot = plot;
        this.overview = overview;
        this.legend = legend;
        getChildren().addAll(plot, overview, legend);
        setMinSize(0, 0);
    }

    @Override
    protected void layoutChildren() {
        double height = getHeight() - GAP;
        double side = Math.min(LEGEND_WIDTH, Math.floor(getWidth() / 3));
        double right = getWidth() - side;
        double stacked = Plot.TOP + Math.floor((side - 3 * GAP) / FRAME_ASPECT);
        double left = 0;
        double legendTop = 0;
        if (height >= stacked + LEGEND_HEIGHT) {
            overview.resizeRelocate(right + 2 * GAP, 0, side - 3 * GAP, stacked);
            legendTop = stacked + GAP;
        } else {
            double width = Math.floor(Math.min(OVERVIEW_SHARE * getWidth(), FRAME_ASPECT * (height - Plot.TOP)));
            overview.resizeRelocate(GAP, 0, width, Math.min(height, Plot.TOP + Math.ceil(width / FRAME_ASPECT)));
            left = GAP + width;
        }
        plot.resizeRelocate(left, 0, right - left, height);
        legend.resizeRelocate(right, legendTop, side, height - legendTop);
    }
}
