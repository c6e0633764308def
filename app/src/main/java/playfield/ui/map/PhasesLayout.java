package playfield.ui.map;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.geometry.Rectangle2D;
import playfield.workspace.map.BankLanes;
import playfield.workspace.map.Block;
import playfield.workspace.map.Lane;
import playfield.workspace.map.MemoryMap;
import playfield.workspace.map.Spot;
import playfield.workspace.map.Zoom;

/** Where the Phase graph's boxes are, in a column at the left, and the units of storage beside them. */
final class PhasesLayout {
    static final double TOP = 20;
    static final double MARGIN = 8;

    /** The room on each side of the boxes for the edges. */
    static final double EDGES = 44;

    private static final double BOX_WIDTH = 124;
    private static final double UNIT_TITLE = 58;
    private static final double LEAST_PHASE = 20;
    private static final double LEAST_UNIT = 13;
    private static final double TALLEST = 44;

    /** A block and where it is drawn. */
    record Box(Block block, Rectangle2D bounds) {}

    final MemoryMap map;
    final List<Box> phases = new ArrayList<>();
    final List<Box> unitTitles = new ArrayList<>();
    final List<Rectangle2D> unitGrounds = new ArrayList<>();
    final List<Box> stored = new ArrayList<>();
    final double storageLeft;
    final double bottom;

    PhasesLayout(MemoryMap map, double width, double height) {
        this.map = map;
        storageLeft = map.phases().isEmpty() ? MARGIN : MARGIN + 2 * EDGES + BOX_WIDTH;
        double step = stepFor(map.phases().size(), LEAST_PHASE, height);
        double top = TOP;
        for (Lane lane : map.phases()) {
            phases.add(new Box(
                    lane.whole().orElseThrow(),
                    Pen.box(EDGES, top, EDGES + BOX_WIDTH, top + Math.max(LEAST_PHASE - 3, step * 0.7))));
            top += step;
        }
        bottom = Math.max(top, addUnits(width, height));
    }

    private double addUnits(double width, double height) {
        List<BankLanes.Unit> units = map.banked().units();
        double step = stepFor(units.size(), LEAST_UNIT, height);
        double left = storageLeft + UNIT_TITLE;
        double top = TOP;
        for (BankLanes.Unit unit : units) {
            var axis = new Axis(
                    new Zoom(unit.range().first(), unit.range().size()), left, Math.max(left + 1, width - MARGIN));
            double end = top + step - 1;
            unitTitles.add(new Box(unit.lane().whole().orElseThrow(), Pen.box(storageLeft, top, left - 2, end)));
            unitGrounds.add(axis.box(unit.range(), top, end));
            for (Block block : unit.lane().blocks()) {
                if (block.kind() != Block.Kind.FREE) {
                    stored.add(new Box(block, axis.box(block.range(), top, end)));
                }
            }
            top += step;
        }
        return top;
    }

    private static double stepFor(int rows, double least, double height) {
        return Math.max(least, Math.min(TALLEST, Math.floor((height - TOP) / Math.max(1, rows))));
    }

    Stream<Box> boxes() {
        return Stream.of(phases, unitTitles, stored).flatMap(List::stream);
    }

    /** What is under a point. A Frame is so thin that one nearby wins. */
    Optional<Spot> spotAt(double x, double y) {
        return boxes().filter(box -> y >= box.bounds.getMinY()
                        && y <= box.bounds.getMaxY()
                        && x >= box.bounds.getMinX() - 1
                        && x <= box.bounds.getMaxX() + 1)
                .min(Comparator.comparingDouble(box -> box.bounds.getWidth()))
                .map(box -> new Spot(box.block));
    }
}
