package playfield.ui.map;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Rectangle2D;
import playfield.assembler.machine.Range;
import playfield.workspace.map.Activity;
import playfield.workspace.map.Block;
import playfield.workspace.map.Lane;
import playfield.workspace.map.MemoryMap;
import playfield.workspace.map.Spot;
import playfield.workspace.map.Zoom;

/** Where the picture's parts are: all of memory at the top, then the ruler, the rows of activity, and the lanes. */
final class StripLayout {
    static final double OVERVIEW_TOP = 4;
    static final double OVERVIEW_BLOCKS = 12;
    static final double OVERVIEW_USE = 2;
    static final double USE_ROW = 10;

    private static final double GUTTER = 64;
    private static final double WIDEST_GUTTER = 110;
    private static final double MARGIN = 8;
    private static final double FUNNEL = 9;
    private static final double RULER = 15;
    private static final double THIN_LANE = 17;
    private static final double THINNEST_LANE = 13;
    private static final double TALLEST_LANE = 120;
    private static final double THINNEST_LAYER = 3;

    /** From this scale a Section shows its statements, and a click picks one. */
    private static final double STATEMENT_PIXELS = 3;

    /** From this scale it shows each byte. */
    private static final double BYTE_PIXELS = 17;

    private static final double CLICK_SLACK = 2;

    record Band(Lane lane, double top, double bottom) {}

    final MemoryMap map;
    final Axis overview;
    final Axis axis;
    final double overviewBottom;
    final double rulerTop;
    final Band regions;
    final List<Band> lanes = new ArrayList<>();
    final double usesTop;
    final double bottom;

    StripLayout(MemoryMap map, Zoom zoom, double width, double height, boolean withActivity) {
        this.map = map;
        List<Lane> shown = map.lanes();
        double titles = shown.stream()
                .mapToDouble(lane -> Pen.widthOf(lane.title()))
                .max()
                .orElse(0);
        double left = Math.max(GUTTER, Math.min(WIDEST_GUTTER, Math.ceil(titles) + MARGIN + 2));
        double right = Math.max(left + 1, width - MARGIN);
        overview = new Axis(Zoom.ALL, left, right);
        axis = new Axis(zoom, left, right);
        int uses = withActivity ? Activity.Use.values().length : 0;
        overviewBottom = OVERVIEW_TOP + OVERVIEW_BLOCKS + uses * OVERVIEW_USE;
        rulerTop = overviewBottom + FUNNEL;
        regions = new Band(map.regions(), rulerTop + RULER, rulerTop + RULER + THIN_LANE - 1);

        usesTop = regions.bottom() + 1;
        double top = usesTop + uses * USE_ROW;
        int thin = (int) shown.stream().filter(this::isThin).count();
        double room = height - top - OVERVIEW_TOP;
        double least = map.hasOverlays() ? THINNEST_LANE : THIN_LANE;
        double low = Math.max(least, Math.min(THIN_LANE, Math.floor(room / shown.size())));
        double tall = Math.max(least, Math.min(TALLEST_LANE, (room - thin * low) / (shown.size() - thin)));
        for (Lane lane : shown) {
            double next = top + (isThin(lane) ? low : tall);
            lanes.add(new Band(lane, top, next - 1));
            top = next;
        }
        bottom = top;
    }

    /** A Bank that is only storage has no statements to show. */
    private boolean isThin(Lane lane) {
        return lane.isBank()
                ? lane.blocks().stream().noneMatch(block -> block.kind().isProgram())
                : lane.isMisfits();
    }

    /** The lanes that show a block, or that it stands for. */
    List<Band> bandsOf(Block block) {
        return lanes.stream()
                .filter(band -> band.lane().whole().equals(Optional.of(block))
                        || band.lane().blocks().stream().anyMatch(block::isSame))
                .toList();
    }

    boolean showsStatements() {
        return axis.pixelsPerByte() >= STATEMENT_PIXELS;
    }

    boolean showsBytes() {
        return axis.pixelsPerByte() >= BYTE_PIXELS;
    }

    boolean isOverview(double y) {
        return y < rulerTop;
    }

    /** A block's box, or that of some of its bytes. Past as many layers as can be told apart, the rest share the last. */
    Rectangle2D box(Band band, Block block, Range range) {
        double height = band.bottom() - band.top() + 1;
        int layers = Math.min(block.layers(), (int) (height / THINNEST_LAYER));
        int layer = Math.min(block.layer(), layers - 1);
        return axis.box(range, band.top() + height * layer / layers, band.top() + height * (layer + 1) / layers - 1);
    }

    /** What is under a point. A Section too thin to hit wins over the gap beside it. */
    Optional<Spot> spotAt(double x, double y) {
        if (x < axis.left()) {
            return lanes.stream()
                    .filter(band -> y >= band.top() && y <= band.bottom())
                    .flatMap(band -> band.lane().whole().stream())
                    .findFirst()
                    .map(Spot::new);
        }
        if (x >= axis.right() || y < regions.top()) {
            return Optional.empty();
        }
        int address = (int) axis.addressAt(x);
        for (Band band : lanes) {
            // A row of activity stands for the lane under it, unless that is one of several Phases.
            boolean isAbove = y >= usesTop && band.lane().equals(map.memory());
            if ((y >= band.top() || isAbove) && y <= band.bottom()) {
                Optional<Block> found = blockAt(band, x, Math.max(band.top(), Math.min(y, band.bottom() - 1)));
                if (found.isPresent()) {
                    return found.map(block -> narrowed(block, address));
                }
            }
        }
        return map.regions().at(address).stream().findFirst().map(Spot::new);
    }

    private Optional<Block> blockAt(Band band, double x, double y) {
        double address = axis.addressAt(x);
        double slack = CLICK_SLACK / axis.pixelsPerByte();
        return band.lane().blocks().stream()
                .filter(block -> block.contains((int) address)
                        || (block.size() < 2 * slack && Math.abs(block.address() - address) <= slack + block.size()))
                .filter(block -> {
                    Rectangle2D box = box(band, block, block.range());
                    return y >= box.getMinY() && y <= box.getMaxY() + 1;
                })
                .min(Comparator.<Block, Boolean>comparing(block -> !block.kind().isProgram())
                        .thenComparing(block -> !block.contains((int) address)));
    }

    private Spot narrowed(Block block, int address) {
        if (!showsStatements() || !block.hasAddress() || !block.contains(address)) {
            return new Spot(block);
        }
        if (showsBytes()) {
            return Spot.ofByte(block, address);
        }
        return new Spot(
                block,
                map.statementAt(block, address)
                        .map(statement -> new Range(statement.address(), statement.address() + statement.size() - 1)));
    }
}
