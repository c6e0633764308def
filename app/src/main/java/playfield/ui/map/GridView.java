package playfield.ui.map;

import java.util.List;
import java.util.Optional;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.KeyEvent;
import playfield.assembler.machine.Range;
import playfield.assembler.machine.Target;
import playfield.assembler.source.Notation;
import playfield.ui.widgets.Painting;
import playfield.ui.widgets.Widgets;
import playfield.workspace.map.Activity;
import playfield.workspace.map.Amounts;
import playfield.workspace.map.Block;
import playfield.workspace.map.MemoryMap;
import playfield.workspace.map.Spot;
import playfield.workspace.map.ZeroPageGrid.Row;

/** The zero page, a cell for each byte, with the Temporaries that share one stacked in it. */
final class GridView {
    private static final double NAMED_HEIGHT = 11;
    private static final double USE_MARK = 4;

    private final Picking picking;
    private final MapModel model;
    private final Painting picture = Widgets.styled(new Painting(this::paint), "map-grid");

    GridView(Picking picking) {
        this.picking = picking;
        model = picking.model();
        picking.install(picture, "Zero page", this::spotAt);
        picture.setOnMouseClicked(event -> spotAt(event.getX(), event.getY())
                .ifPresentOrElse(spot -> picking.choose(Optional.of(spot)), picking::chooseNothing));
        picture.setOnKeyPressed(this::key);
    }

    Painting node() {
        return picture;
    }

    private Optional<GridLayout> layout() {
        return model.map().getValue().map(map -> new GridLayout(map, picture.getWidth(), picture.getHeight()));
    }

    private Optional<Spot> spotAt(double x, double y) {
        return layout().flatMap(layout -> layout.spotAt(x, y));
    }

    private void key(KeyEvent event) {
        if (event.isShortcutDown() || event.isAltDown()) {
            return;
        }
        int columns = layout().map(layout -> layout.grid.columns()).orElse(0);
        switch (event.getCode()) {
            case LEFT -> move(-1);
            case RIGHT -> move(1);
            case UP -> move(-columns);
            case DOWN -> move(columns);
            case SPACE -> picking.choose(model.sharerBeside(event.isShiftDown() ? -1 : 1));
            default -> {
                return;
            }
        }
        event.consume();
    }

    private void move(int bytes) {
        boolean onPage = model.selection()
                .getValue()
                .filter(spot -> spot.block().hasAddress() && spot.range().first() < Target.ZERO_PAGE_SIZE)
                .isPresent();
        picking.choose(onPage ? model.byteBeside(bytes, Target.ZERO_PAGE_SIZE) : firstByte());
    }

    private Optional<Spot> firstByte() {
        return model.map()
                .getValue()
                .flatMap(map -> map.memory().blocks().stream()
                        .filter(block -> block.kind() != Block.Kind.SYSTEM && block.address() < Target.ZERO_PAGE_SIZE)
                        .findFirst()
                        .map(block -> Spot.ofByte(block, block.address())));
    }

    private void paint(GraphicsContext graphics) {
        layout().ifPresent(layout -> {
            var pen = new Pen(graphics, picture);
            for (int column = 0; column < layout.grid.columns(); column++) {
                double centre = GridLayout.LEFT + (column + 0.5) * layout.cellWidth;
                String prefix = layout.cellWidth > 4 * Pen.LETTER ? "+" : "";
                pen.writeCentred(prefix + "%X".formatted(column), centre, GridLayout.TOP / 2, pen.ink("muted"));
            }
            for (int row = 0; row < layout.grid.rows().size(); row++) {
                paintRow(pen, layout, row);
            }
            for (int row = 0; row < layout.grid.rows().size(); row++) {
                mark(pen, layout, row);
            }
        });
    }

    private void paintRow(Pen pen, GridLayout layout, int index) {
        Row row = layout.grid.rows().get(index);
        Rectangle2D whole = layout.cells(index, row.range());
        String title = Notation.hex(row.range().first(), 2)
                + (row.folded() ? "-" + Notation.hex(row.range().last(), 2) : "");
        if (whole.getHeight() >= NAMED_HEIGHT - 2) {
            pen.write(title, 6, middleOf(whole), GridLayout.LEFT, pen.ink("muted"));
        }
        MemoryMap map = model.map().getValue().orElseThrow();
        List<Block> parts = row.blocks().stream()
                .flatMap(block -> map.variablesOf(block).stream())
                .filter(part -> row.range().overlaps(part.address(), part.size()))
                .toList();
        Rectangle2D painted = Rectangle2D.EMPTY;
        for (Block block : parts) {
            Rectangle2D box = layout.box(index, block, block.range());
            if (!box.equals(painted)) {
                pen.block(block.kind(), box);
                painted = box;
            }
        }
        if (!row.folded()) {
            for (int address = row.range().first(); address <= row.range().last(); address++) {
                paintCell(pen, layout, index, address);
            }
        }
        for (Block block : parts) {
            Rectangle2D box = layout.box(index, block, block.range());
            if (box.getHeight() >= NAMED_HEIGHT && (row.folded() || block.kind() != Block.Kind.FREE)) {
                String name = row.folded() ? block.name() + ", " + Amounts.bytes(block.size()) : block.name();
                String ink = block.kind().isProgram() ? "text" : "muted";
                pen.writeName(name, box.getMinX() + 5, middleOf(box), box.getWidth() - 6, pen.ink(ink));
            }
        }
    }

    /** Draws a byte's edge, its uses, and the count of its sharers where there is no room for their names. */
    private void paintCell(Pen pen, GridLayout layout, int index, int address) {
        var only = new Range(address, address);
        Rectangle2D cell = layout.cells(index, only);
        pen.fill(Pen.box(cell.getMaxX(), cell.getMinY(), cell.getMaxX() + 1, cell.getMaxY()), pen.ink("seam"));
        var here = layout.grid.rows().get(index).blocks().stream()
                .filter(block -> block.contains(address))
                .toList();
        if (here.size() > 1 && layout.box(index, here.get(0), only).getHeight() < NAMED_HEIGHT) {
            pen.block(Block.Kind.TEMPORARY, cell);
            String count = here.size() < 100 || cell.getWidth() > 5 * Pen.LETTER ? "" + here.size() : "++";
            pen.writeCentred(count, cell.getMinX() + 1 + cell.getWidth() / 2, middleOf(cell), pen.ink("text"));
        }
        picking.activity().getValue().ifPresent(activity -> {
            double right = cell.getMaxX();
            for (Activity.Use use : Activity.Use.values()) {
                int count = activity.all().peak(use, only);
                if (count > 0) {
                    pen.fill(Pen.box(right - USE_MARK, cell.getMinY(), right, cell.getMaxY()), pen.heat(use, count));
                    right -= USE_MARK;
                }
            }
        });
    }

    private void mark(Pen pen, GridLayout layout, int index) {
        Row row = layout.grid.rows().get(index);
        model.selection()
                .getValue()
                .filter(spot -> row.blocks().contains(spot.block()))
                .ifPresent(spot -> {
                    spot.part()
                            .filter(bytes -> bytes.overlaps(
                                    row.range().first(), row.range().size()))
                            .ifPresent(bytes -> pen.fill(layout.cells(index, bytes), pen.ink("highlight")));
                    pen.ring(layout.box(index, spot.block(), spot.block().range()));
                });
    }

    private static double middleOf(Rectangle2D box) {
        return box.getMinY() + box.getHeight() / 2;
    }
}
