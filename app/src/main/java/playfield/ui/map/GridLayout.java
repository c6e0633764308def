package playfield.ui.map;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Rectangle2D;
import playfield.assembler.machine.Range;
import playfield.workspace.map.Block;
import playfield.workspace.map.MemoryMap;
import playfield.workspace.map.Spot;
import playfield.workspace.map.ZeroPageGrid;
import playfield.workspace.map.ZeroPageGrid.Row;

/** Where the zero page's cells are. It takes the widest cells with which every sharer still has a line for its name. */
final class GridLayout {
    static final double LEFT = 64;
    static final double TOP = 16;

    private static final List<Integer> COLUMN_CHOICES = List.of(8, 16, 32);
    private static final double MARGIN = 8;
    private static final double FOLDED_ROW = 17;
    private static final double NAMED_LAYER = 13;
    private static final double TALLEST_LAYER = 26;
    private static final double THINNEST_LAYER = 3;

    final ZeroPageGrid grid;
    final double cellWidth;

    /** The top of each row, and last the bottom of them all. */
    private final double[] tops;

    GridLayout(MemoryMap map, double width, double height) {
        double room = height - TOP - MARGIN / 2;
        List<ZeroPageGrid> grids = COLUMN_CHOICES.stream()
                .map(columns -> ZeroPageGrid.of(map, columns))
                .toList();
        grid = grids.stream()
                .filter(candidate -> layerHeight(candidate, room) >= NAMED_LAYER)
                .findFirst()
                .orElseGet(() -> grids.stream()
                        .max(Comparator.comparingDouble(candidate -> layerHeight(candidate, room)))
                        .orElseThrow());
        cellWidth = Math.max(1, (width - LEFT - MARGIN) / grid.columns());
        double layer = Math.min(TALLEST_LAYER, layerHeight(grid, room));
        long open = grid.rows().stream().filter(row -> !row.folded()).count();
        double evenShare = Math.max(THINNEST_LAYER, roomForOpenRows(grid, room) / Math.max(1, open));
        tops = new double[grid.rows().size() + 1];
        tops[0] = TOP;
        for (int i = 0; i < grid.rows().size(); i++) {
            Row row = grid.rows().get(i);
            tops[i + 1] =
                    tops[i] + (row.folded() ? FOLDED_ROW : layer >= NAMED_LAYER ? layer * row.layers() : evenShare);
        }
    }

    double top(int row) {
        return tops[row];
    }

    /** The cells of a row that hold some bytes; all of a folded row. */
    Rectangle2D cells(int row, Range bytes) {
        return box(row, bytes, 0, 1);
    }

    /** A block's own layer of those cells. */
    Rectangle2D box(int row, Block block, Range bytes) {
        int layers = Math.max(1, Math.min(block.layers(), (int) ((tops[row + 1] - tops[row]) / THINNEST_LAYER)));
        return box(row, bytes, Math.min(block.layer(), layers - 1), layers);
    }

    Optional<Spot> spotAt(double x, double y) {
        int column = (int) Math.floor((x - LEFT) / cellWidth);
        for (int i = 0; i < grid.rows().size(); i++) {
            if (y >= tops[i] && y < tops[i + 1] && column >= 0 && column < grid.columns()) {
                return spotIn(i, column, y);
            }
        }
        return Optional.empty();
    }

    private Optional<Spot> spotIn(int index, int column, double y) {
        Row row = grid.rows().get(index);
        int address = row.range().first() + column;
        return row.blocks().stream()
                .filter(block -> block.contains(address))
                .min(Comparator.comparingDouble(block -> {
                    Rectangle2D box = box(index, block, block.range());
                    return Math.abs(box.getMinY() + box.getHeight() / 2 - y);
                }))
                .map(block -> row.folded() ? new Spot(block) : Spot.ofByte(block, address));
    }

    private Rectangle2D box(int index, Range bytes, int layer, int layers) {
        Row row = grid.rows().get(index);
        int first = row.folded() ? 0 : Math.max(0, bytes.first() - row.range().first());
        int end = row.folded()
                ? grid.columns()
                : Math.min(grid.columns(), bytes.last() + 1 - row.range().first());
        double height = tops[index + 1] - tops[index];
        return Pen.box(
                LEFT + first * cellWidth,
                tops[index] + height * layer / layers,
                LEFT + end * cellWidth - 1,
                tops[index] + height * (layer + 1) / layers - 1);
    }

    private static double layerHeight(ZeroPageGrid grid, double room) {
        int layers = grid.rows().stream()
                .filter(row -> !row.folded())
                .mapToInt(Row::layers)
                .sum();
        return roomForOpenRows(grid, room) / Math.max(1, layers);
    }

    private static double roomForOpenRows(ZeroPageGrid grid, double room) {
        return room - FOLDED_ROW * grid.rows().stream().filter(Row::folded).count();
    }
}
