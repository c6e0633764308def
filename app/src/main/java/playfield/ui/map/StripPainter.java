package playfield.ui.map;

import java.util.List;
import java.util.Optional;
import javafx.geometry.Rectangle2D;
import javafx.scene.paint.Color;
import playfield.assembler.machine.Range;
import playfield.assembler.source.Notation;
import playfield.ui.map.StripLayout.Band;
import playfield.workspace.map.Activity;
import playfield.workspace.map.Block;
import playfield.workspace.map.Lane;
import playfield.workspace.map.Spot;
import playfield.workspace.map.UseCounts;
import playfield.workspace.map.Zoom;

/** Paints the picture of memory. Blocks that fall on one pixel are painted once, so the cost follows the width. */
final class StripPainter {
    private static final double TICK_SPACING = 52;
    private static final double TITLE_LEFT = 6;
    private static final double THICKEST_FOOT = 8;

    private final Pen pen;
    private final StripLayout layout;
    private final Axis axis;
    private final Zoom zoom;

    StripPainter(Pen pen, StripLayout layout) {
        this.pen = pen;
        this.layout = layout;
        axis = layout.axis;
        zoom = axis.zoom();
    }

    void paint(Optional<Spot> selection, Optional<Activity> activity) {
        overview();
        ruler();
        regions();
        layout.lanes.forEach(this::lane);
        activity.ifPresent(this::activity);
        viewport();
        selection.ifPresent(this::mark);
    }

    private void overview() {
        double top = StripLayout.OVERVIEW_TOP;
        double bottom = top + StripLayout.OVERVIEW_BLOCKS;
        title("64 KB", top, bottom);
        for (Block region : layout.map.regions().blocks()) {
            Color colour = region.kind().isOffLimits() ? pen.tint(pen.ink(region.kind()), 0.45) : pen.ink("free");
            pen.fill(layout.overview.box(region.range(), top, bottom), colour);
        }
        for (boolean program : new boolean[] {false, true}) {
            double painted = -1;
            for (Block block : layout.map.memory().blocks()) {
                Rectangle2D box = layout.overview.box(block.range(), top, bottom);
                if (block.kind().isProgram() == program && block.kind() != Block.Kind.FREE && box.getMaxX() > painted) {
                    pen.fill(box, pen.tint(pen.ink(block.kind()), program ? 1 : 0.6));
                    painted = box.getMaxX();
                }
            }
        }
    }

    /** Joins the stretch of the overview that is in view to the lanes below. */
    private void viewport() {
        double left = layout.overview.x(zoom.start());
        double right = Math.max(left + 1, layout.overview.x(zoom.end()));
        double top = layout.overviewBottom + 2;
        pen.polygon(
                new double[] {left - 2, right + 2, axis.right(), axis.left()},
                new double[] {top, top, layout.rulerTop, layout.rulerTop},
                pen.ink("lens"));
        pen.outline(Pen.box(left - 2, StripLayout.OVERVIEW_TOP - 2, right + 2, top), pen.ink("muted"), 1);
    }

    private void ruler() {
        double bottom = layout.regions.top();
        pen.fill(Pen.box(axis.left(), layout.rulerTop, axis.right(), bottom), pen.ink("lens"));
        int step = 1;
        while (step * axis.pixelsPerByte() < TICK_SPACING) {
            step *= 2;
        }
        for (int address = (int) Math.ceil(zoom.start() / step) * step; address < zoom.end(); address += step) {
            double x = axis.x(address);
            pen.fill(Pen.box(x, layout.rulerTop + 3, x + 1, bottom), pen.ink("rule"));
            String text = Notation.address(address);
            if (x + 4 + Pen.widthOf(text) <= axis.right()) {
                pen.write(text, x + 4, (layout.rulerTop + bottom) / 2, TICK_SPACING, pen.ink("muted"));
            }
        }
    }

    private void regions() {
        Band band = layout.regions;
        title(band.lane().title(), band.top(), band.bottom());
        for (Block region : band.lane().blocks()) {
            if (zoom.shows(region.range())) {
                Rectangle2D box = parted(layout.box(band, region, region.range()));
                pen.fill(box, pen.tint(pen.ink(region.kind()), 0.32));
                pen.write(region.name(), box.getMinX() + 4, middleOf(box), box.getWidth() - 6, pen.ink("text"));
                if (region.kind().isOffLimits()) {
                    layout.lanes.stream()
                            .filter(below -> below.equals(layout.lanes.get(0))
                                    || layout.map.phases().contains(below.lane()))
                            .forEach(below -> pen.block(
                                    region.kind(), parted(axis.box(region.range(), below.top(), below.bottom()))));
                }
            }
        }
    }

    private void lane(Band band) {
        Lane lane = band.lane();
        title(lane.title(), band.top(), band.bottom());
        var contents = new BlockContents(pen, layout);
        Rectangle2D painted = Rectangle2D.EMPTY;
        for (Block block : lane.blocks()) {
            if (zoom.shows(block.range())) {
                Rectangle2D box = parted(layout.box(band, block, block.range()));
                boolean sliver = block.kind() == Block.Kind.FREE && box.getWidth() <= 1;
                if (!sliver && !painted.contains(box)) {
                    pen.block(block.kind(), box);
                    contents.paint(block, box);
                    grown(block, box);
                    painted = box;
                }
            }
        }
    }

    /** Underlines as much of a block's end as it has gained. */
    private void grown(Block block, Rectangle2D box) {
        int gained = layout.map.growth().of(block);
        var tail = new Range(block.end() - gained, block.end() - 1);
        if (gained > 0 && block.hasAddress() && zoom.shows(tail)) {
            double left = Math.min(axis.box(tail, 0, 1).getMinX(), box.getMaxX() - 3);
            pen.fill(Pen.box(left, box.getMinY(), box.getMaxX(), box.getMinY() + 3), pen.ink("grown"));
        }
    }

    private void activity(Activity activity) {
        double top = layout.usesTop;
        double overviewTop = StripLayout.OVERVIEW_TOP + StripLayout.OVERVIEW_BLOCKS;
        for (Activity.Use use : Activity.Use.values()) {
            double bottom = top + StripLayout.USE_ROW - 1;
            pen.write(use.title(), TITLE_LEFT, (top + bottom) / 2, axis.left(), pen.ink(Pen.styleOf(use)));
            pen.fill(Pen.box(axis.left(), top, axis.right(), bottom), pen.ink("free"));
            heat(activity.all(), use, axis, top, bottom);
            heat(activity.all(), use, layout.overview, overviewTop, overviewTop + StripLayout.OVERVIEW_USE);
            top += StripLayout.USE_ROW;
            overviewTop += StripLayout.OVERVIEW_USE;
        }
        if (layout.map.hasOverlays()) {
            layout.lanes.forEach(band -> activity.in(band.lane()).ifPresent(counts -> used(band, counts)));
        }
    }

    /** Marks the title of a Phase or a Bank that is in use, and along its foot the bytes that were its own. */
    private void used(Band band, UseCounts counts) {
        pen.fill(Pen.box(1, band.top(), 4, band.bottom()), pen.ink(Pen.styleOf(Activity.Use.RUN)));
        double top = band.bottom() - Math.min(THICKEST_FOOT, Math.floor((band.bottom() - band.top()) / 6));
        pen.fill(Pen.box(axis.left(), top, axis.right(), band.bottom()), pen.ink("free"));
        for (Activity.Use use : Activity.Use.values()) {
            heat(counts, use, axis, top, band.bottom());
        }
    }

    /** Paints each run of pixels that are equally busy as one box. */
    private void heat(UseCounts counts, Activity.Use use, Axis along, double top, double bottom) {
        int from = (int) along.left();
        int count = 0;
        for (int x = from; x <= along.right(); x++) {
            int now = x + 1 > along.right() ? 0 : counts.peak(use, along.rangeAt(x));
            if (now != count) {
                if (count > 0) {
                    pen.fill(Pen.box(from, top, x, bottom), pen.heat(use, count));
                }
                from = x;
                count = now;
            }
        }
    }

    private void mark(Spot spot) {
        Block block = spot.block();
        List<Band> bands = layout.bandsOf(block);
        for (Band band : bands.isEmpty() ? List.of(layout.regions) : bands) {
            if (band.lane().whole().equals(Optional.of(block))) {
                pen.ring(Pen.box(2, band.top(), axis.right(), band.bottom()));
            }
            band.lane().blocks().stream()
                    .filter(drawn -> drawn.isSame(block) && zoom.shows(drawn.range()))
                    .forEach(drawn -> mark(band, drawn, spot));
        }
    }

    private void mark(Band band, Block block, Spot spot) {
        spot.part()
                .filter(zoom::shows)
                .ifPresent(bytes -> pen.fill(layout.box(band, block, bytes), pen.ink("highlight")));
        pen.ring(parted(layout.box(band, block, block.range())));
    }

    private void title(String text, double top, double bottom) {
        pen.write(text, TITLE_LEFT, Math.min((top + bottom) / 2, top + 9), axis.left() - TITLE_LEFT, pen.ink("muted"));
    }

    /** Leaves a pixel between neighbours that are wide enough to spare it. */
    private static Rectangle2D parted(Rectangle2D box) {
        return box.getWidth() < 3
                ? box
                : new Rectangle2D(box.getMinX(), box.getMinY(), box.getWidth() - 1, box.getHeight());
    }

    private static double middleOf(Rectangle2D box) {
        return box.getMinY() + box.getHeight() / 2;
    }
}
