package playfield.ui.graphics;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import javafx.geometry.Rectangle2D;
import playfield.workspace.graphics.Tile;

/** Tiles in rows, as large as lets them all show. Each box is a tile's picture; its label goes under it. */
record TileLayout(List<Rectangle2D> boxes) {
    static final double LABEL = 14;

    private static final double[] SCALES = {8, 6, 5, 4, 3, 2, 1, 0.5, 0.25};
    private static final double LABELLED_WIDTH = 16;
    /** A font's rows are a whole number of these long, so that a character is easy to find by its code. */
    private static final int FONT_ROW = 16;

    static TileLayout of(List<Tile> tiles, double width, double height) {
        List<Rectangle2D> boxes = List.of();
        boolean labelled = tiles.stream().anyMatch(tile -> !tile.label().isEmpty());
        for (double scale : SCALES) {
            boxes = flow(tiles, scale, width, labelled);
            double bottom = height - (labelled ? LABEL : 0);
            if (boxes.stream().allMatch(box -> box.getMaxX() <= width && box.getMaxY() <= bottom)) {
                break;
            }
        }
        return new TileLayout(boxes);
    }

    private static List<Rectangle2D> flow(List<Tile> tiles, double scale, double width, boolean labelled) {
        double gap = labelled ? 10 : 2;
        List<Rectangle2D> boxes = new ArrayList<>();
        double x = gap;
        double y = gap;
        double rowHeight = 0;
        for (Tile tile : tiles) {
            double step = Math.max(scale * tile.width(), labelled ? LABELLED_WIDTH : 0) + gap;
            double needed = labelled ? step : boxes.size() % FONT_ROW == 0 ? FONT_ROW * step : 0;
            if (x > gap && x + needed > width) {
                x = gap;
                y += rowHeight + gap + (labelled ? LABEL : 0);
                rowHeight = 0;
            }
            boxes.add(new Rectangle2D(x, y, scale * tile.width(), scale * tile.height()));
            rowHeight = Math.max(rowHeight, scale * tile.height());
            x += step;
        }
        return List.copyOf(boxes);
    }

    OptionalInt at(double x, double y) {
        return IntStream.range(0, boxes.size())
                .filter(n -> boxes.get(n).intersects(x - 1, y - 1, 2, 2))
                .findFirst();
    }

    /** How many tiles the first row has. */
    int columns() {
        return (int) boxes.stream()
                .filter(box -> box.getMinY() == boxes.get(0).getMinY())
                .count();
    }
}
