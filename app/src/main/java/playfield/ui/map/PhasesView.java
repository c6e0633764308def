package playfield.ui.map;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import playfield.assembler.result.Phases;
import playfield.assembler.result.SectionInfo;
import playfield.ui.map.PhasesLayout.Box;
import playfield.ui.widgets.Painting;
import playfield.ui.widgets.Widgets;
import playfield.workspace.map.Amounts;
import playfield.workspace.map.Block;
import playfield.workspace.map.Spot;

/** The Phases with the ways between them, and the storage that they are loaded from. */
final class PhasesView {
    private static final double INDENT = 6;
    private static final double NEAREST_EDGE = 16;
    private static final double EDGE_SPACING = 12;

    private final Picking picking;
    private final MapModel model;
    private final Painting picture = Widgets.styled(new Painting(this::paint), "map-phases");
    private final Scrolled scrolled = new Scrolled(picture);

    PhasesView(Picking picking) {
        this.picking = picking;
        model = picking.model();
        picking.install(picture, "Phases and storage", this::spotAt);
        picture.setOnMouseClicked(event -> spotAt(event.getX(), event.getY())
                .ifPresentOrElse(spot -> picking.choose(Optional.of(spot)), picking::chooseNothing));
        picture.setOnKeyPressed(this::key);
        model.map()
                .subscribe(map -> scrolled.needs(
                        map.map(it -> new PhasesLayout(it, 0, 0).bottom).orElse(0.0)));
        model.selection()
                .subscribe(spot -> layout().flatMap(layout -> selectedIn(layout).findFirst())
                        .ifPresent(box -> scrolled.reveal(
                                box.bounds().getMinY(), box.bounds().getMaxY())));
    }

    Node node() {
        return scrolled.node();
    }

    private Optional<PhasesLayout> layout() {
        return model.map().getValue().map(map -> new PhasesLayout(map, picture.getWidth(), picture.getHeight()));
    }

    private Optional<Spot> spotAt(double x, double y) {
        return layout().flatMap(layout -> layout.spotAt(x, y));
    }

    /** A selected Section is marked where it waits. */
    private Stream<Box> selectedIn(PhasesLayout layout) {
        return model.selection().getValue().stream()
                .map(Spot::block)
                .flatMap(block -> layout.boxes()
                        .filter(box -> box.block().isSame(block)
                                || (box.block().stored() != null
                                        && box.block().name().equals(block.fullName()))));
    }

    private void key(KeyEvent event) {
        boolean vertical = event.getCode() == KeyCode.UP || event.getCode() == KeyCode.DOWN;
        if (event.getCode().isArrowKey() && !event.isShortcutDown() && !event.isAltDown()) {
            int places = event.getCode() == KeyCode.UP || event.getCode() == KeyCode.LEFT ? -1 : 1;
            layout().map(layout -> vertical
                            ? Stream.concat(layout.phases.stream(), layout.unitTitles.stream())
                            : layout.stored.stream())
                    .map(boxes -> boxes.map(Box::block).toList())
                    .ifPresent(blocks -> picking.choose(model.besideAmong(blocks, places)));
            event.consume();
        }
    }

    private void paint(GraphicsContext graphics) {
        layout().ifPresent(layout -> {
            var pen = new Pen(graphics, picture);
            graph(pen, layout);
            storage(pen, layout);
            selectedIn(layout).forEach(box -> pen.ring(box.bounds()));
        });
    }

    private void graph(Pen pen, PhasesLayout layout) {
        Phases phases = layout.map.build().phases();
        for (int index = 0; index < layout.phases.size(); index++) {
            Phases.Info phase = phases.all().get(index);
            Rectangle2D box = layout.phases.get(index).bounds();
            double share = layout.phases.get(index).block().size()
                    / Math.max(1.0, layout.map.ram().size());
            pen.fill(box, pen.tint(pen.ink("phase"), 0.22));
            pen.fill(
                    Pen.box(box.getMinX(), box.getMaxY() - 2, box.getMinX() + share * box.getWidth(), box.getMaxY()),
                    pen.ink("phase"));
            String name = (index == phases.first() ? "▶ " : "") + phase.name();
            pen.write(name, box.getMinX() + INDENT, middleOf(box) - 1, box.getWidth() - INDENT, pen.ink("text"));
            for (int next : phase.next()) {
                edge(pen, layout, index, next);
            }
        }
        if (!layout.phases.isEmpty()) {
            pen.write("Phases", PhasesLayout.EDGES, PhasesLayout.TOP / 2, layout.storageLeft, pen.ink("muted"));
        }
    }

    /** Ways on are at the right, and ways back at the left. Those that leave the selected Phase stand out. */
    private void edge(Pen pen, PhasesLayout layout, int from, int to) {
        Rectangle2D start = layout.phases.get(from).bounds();
        Rectangle2D end = layout.phases.get(to).bounds();
        double reach = Math.min(PhasesLayout.EDGES, NEAREST_EDGE + EDGE_SPACING * Math.abs(to - from));
        boolean chosen = selectedIn(layout).anyMatch(layout.phases.get(from)::equals);
        double apart = (to >= from ? 1 : -1) * start.getHeight() / 5;
        pen.arc(
                to >= from ? start.getMaxX() : start.getMinX(),
                middleOf(start) + apart,
                middleOf(end) - apart,
                to >= from ? reach : -reach,
                pen.ink(chosen ? "text" : "rule"));
    }

    private static void storage(Pen pen, PhasesLayout layout) {
        List<Phases.Stored> all = layout.map.build().phases().storage();
        int stored = all.stream().mapToInt(Phases.Stored::size).sum();
        int loaded = all.stream()
                .mapToInt(one -> one.section().map(SectionInfo::size).orElse(one.size()))
                .sum();
        String title = all.isEmpty()
                ? "Nothing waits in storage"
                : "Storage: " + Amounts.bytes(stored)
                        + (loaded > stored ? ", packed from " + Amounts.number(loaded) : "");
        pen.write(title, layout.storageLeft, PhasesLayout.TOP / 2, Double.MAX_VALUE, pen.ink("muted"));
        layout.unitGrounds.forEach(ground -> pen.block(Block.Kind.FREE, ground));
        for (Box box : layout.unitTitles) {
            pen.write(
                    box.block().name(),
                    box.bounds().getMinX() + 2,
                    middleOf(box.bounds()),
                    box.bounds().getWidth(),
                    pen.ink("muted"));
        }
        for (Box box : layout.stored) {
            pen.block(box.block().kind(), box.bounds());
            BlockContents.caption(
                    pen, layout.map, box.block(), box.bounds(), box.bounds().getHeight() > 2 * Pen.LINE + 3);
        }
    }

    private static double middleOf(Rectangle2D box) {
        return box.getMinY() + box.getHeight() / 2;
    }
}
