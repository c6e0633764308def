package playfield.ui.map;

import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import playfield.assembler.machine.Target;
import playfield.ui.widgets.Painting;
import playfield.ui.widgets.Widgets;
import playfield.workspace.map.MemoryMap;
import playfield.workspace.map.Spot;
import playfield.workspace.map.Zoom;

/** The picture of memory, which the wheel zooms and a drag moves. */
final class StripView {
    static final double ZOOM_STEP = 2;

    private static final double WHEEL_PIXELS_TO_DOUBLE = 80;
    private static final double PAGE = 0.8;

    private final Picking picking;
    private final MapModel model;
    private final Painting picture = Widgets.styled(new Painting(this::paint), "map-picture");
    private final Scrolled scrolled = new Scrolled(picture);
    private double draggedFrom;
    private boolean draggingOverview;

    StripView(Picking picking) {
        this.picking = picking;
        model = picking.model();
        picking.install(picture, "Picture of memory", this::spotAt);
        picture.repaintOn(model.zoom());
        picture.setOnMousePressed(this::press);
        picture.setOnMouseDragged(this::drag);
        picture.setOnMouseClicked(this::click);
        picture.setOnScroll(this::scroll);
        picture.setOnZoom(event -> magnifyAt(event.getX(), event.getZoomFactor()));
        picture.setOnKeyPressed(this::key);
        model.map().subscribe(this::makeRoom);
        picking.activity().map(Optional::isPresent).subscribe(this::makeRoom);
        makeRoom();
        model.selection()
                .subscribe(spot -> spot.flatMap(it -> layout().flatMap(layout ->
                                layout.bandsOf(it.block()).stream().findFirst()))
                        .ifPresent(band -> scrolled.reveal(band.top(), band.bottom())));
    }

    Node node() {
        return scrolled.node();
    }

    private void makeRoom() {
        boolean withActivity = picking.activity().getValue().isPresent();
        scrolled.needs(model.map()
                .getValue()
                .filter(MemoryMap::hasOverlays)
                .map(map -> new StripLayout(map, Zoom.ALL, 0, 0, withActivity).bottom)
                .orElse(0.0));
    }

    private Optional<StripLayout> layout() {
        return model.map()
                .getValue()
                .map(map -> new StripLayout(
                        map,
                        model.zoom().getValue(),
                        picture.getWidth(),
                        picture.getHeight(),
                        picking.activity().getValue().isPresent()));
    }

    private void paint(GraphicsContext graphics) {
        layout().ifPresent(layout -> new StripPainter(new Pen(graphics, picture), layout)
                .paint(model.selection().getValue(), picking.activity().getValue()));
    }

    private Optional<Spot> spotAt(double x, double y) {
        return layout().flatMap(layout -> layout.spotAt(x, y));
    }

    private void press(MouseEvent event) {
        draggedFrom = event.getX();
        draggingOverview =
                layout().filter(layout -> layout.isOverview(event.getY())).isPresent();
        if (draggingOverview) {
            drag(event);
        }
    }

    private void drag(MouseEvent event) {
        layout().ifPresent(layout -> {
            if (draggingOverview) {
                model.changeZoom(zoom -> zoom.centredOn(layout.overview.addressAt(event.getX())));
            } else if (!event.isStillSincePress()) {
                model.changeZoom(zoom -> zoom.moved((draggedFrom - event.getX()) / layout.axis.pixelsPerByte()));
                draggedFrom = event.getX();
            }
        });
    }

    private void click(MouseEvent event) {
        if (event.getButton() != MouseButton.PRIMARY || !event.isStillSincePress() || draggingOverview) {
            return;
        }
        if (event.getClickCount() == 2) {
            model.frameSelection();
        } else {
            spotAt(event.getX(), event.getY())
                    .ifPresentOrElse(spot -> picking.choose(Optional.of(spot)), picking::chooseNothing);
        }
    }

    private void scroll(ScrollEvent event) {
        if (layout().filter(layout -> layout.map.hasOverlays() && event.getX() < layout.axis.left())
                .isPresent()) {
            // Over the titles, the wheel scrolls the lanes.
            return;
        }
        event.consume();
        if (Math.abs(event.getDeltaX()) > Math.abs(event.getDeltaY())) {
            model.changeZoom(zoom -> zoom.moved(-event.getDeltaX() / picture.getWidth() * zoom.span()));
        } else {
            magnifyAt(event.getX(), Math.pow(2, event.getDeltaY() / WHEEL_PIXELS_TO_DOUBLE));
        }
    }

    private void magnifyAt(double x, double factor) {
        layout().ifPresent(layout -> model.changeZoom(zoom -> zoom.magnified(factor, layout.axis.addressAt(x))));
    }

    private void key(KeyEvent event) {
        if (event.isShortcutDown() || event.isAltDown()) {
            return;
        }
        switch (event.getCode()) {
            case LEFT -> sideways(-1, event.isShiftDown());
            case RIGHT -> sideways(1, event.isShiftDown());
            case UP -> picking.choose(model.sharerBeside(-1));
            case DOWN -> picking.choose(model.sharerBeside(1));
            case PAGE_UP -> model.changeZoom(zoom -> zoom.moved(-PAGE * zoom.span()));
            case PAGE_DOWN -> model.changeZoom(zoom -> zoom.moved(PAGE * zoom.span()));
            case PLUS, EQUALS, ADD -> model.magnify(ZOOM_STEP);
            case MINUS, SUBTRACT -> model.magnify(1 / ZOOM_STEP);
            case SPACE -> model.frameSelection();
            case HOME -> model.frameProgram();
            case END -> model.changeZoom(zoom -> Zoom.ALL);
            default -> {
                return;
            }
        }
        event.consume();
    }

    private void sideways(int direction, boolean byByte) {
        picking.choose(byByte ? model.byteBeside(direction, Target.MEMORY_SIZE) : model.blockBeside(direction));
    }
}
