package playfield.ui.beam;

import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import javafx.geometry.VPos;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.text.Font;
import playfield.themes.Fonts;
import playfield.ui.widgets.Painting;
import playfield.ui.widgets.Widgets;
import playfield.workspace.beam.Frame;
import playfield.workspace.beam.Raster;
import playfield.workspace.beam.Shares;

/** The part of the frame that is zoomed in on, with its axes. */
final class Plot {
    static final double TOP = 14;

    private static final double LEFT = 30;
    private static final Font FONT = Font.font(Fonts.CODE, 10);
    private static final int PAGE = 16;

    private final BeamModel model;
    private final Layers layers;
    private final Painting painting = Widgets.styled(new Painting(this::paint), "beam-plot");
    private double draggedX;
    private double draggedY;

    Plot(BeamModel model, Layers layers) {
        this.model = model;
        this.layers = layers;
        painting.repaintOn(model.shares, model.zoom, model.pointed, model.singled, model.caretCode, model.showsPicture);
        painting.repaintOn(painting.focusedProperty());
        painting.layoutBoundsProperty().subscribe(room -> model.resize(room.getWidth() - LEFT, room.getHeight() - TOP));
        painting.setFocusTraversable(true);
        painting.setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        model.pointed.subscribe(at -> painting.setAccessibleText("The frame's cycles. " + model.detail()));
        takeMouse();
        Map.<String, Runnable>ofEntries(
                        Map.entry("Left", () -> model.move(-1)),
                        Map.entry("Right", () -> model.move(1)),
                        Map.entry("Up", () -> model.move(-Raster.CYCLES)),
                        Map.entry("Down", () -> model.move(Raster.CYCLES)),
                        Map.entry("Page Up", () -> model.move(-PAGE * Raster.CYCLES)),
                        Map.entry("Page Down", () -> model.move(PAGE * Raster.CYCLES)),
                        Map.entry("Shift+Left", () -> model.moveToWrite(false)),
                        Map.entry("Shift+Right", () -> model.moveToWrite(true)),
                        Map.entry("Home", model::showWholeFrame),
                        Map.entry("Enter", model::goToPointed))
                .forEach((key, action) -> Widgets.onKey(painting, key, action));
        painting.setOnKeyTyped(event -> {
            switch (event.isShortcutDown() ? "" : event.getCharacter()) {
                case "+", "=" -> model.magnify(BeamModel.ZOOM_STEP);
                case "-" -> model.magnify(1 / BeamModel.ZOOM_STEP);
                default -> {}
            }
        });
    }

    Node node() {
        return painting;
    }

    private void takeMouse() {
        painting.setOnMouseMoved(this::point);
        painting.setOnMouseExited(event -> model.pointed.set(OptionalInt.empty()));
        painting.setOnMousePressed(event -> {
            painting.requestFocus();
            draggedX = event.getX();
            draggedY = event.getY();
        });
        painting.setOnMouseDragged(event -> {
            model.scroll(draggedX - event.getX(), draggedY - event.getY());
            draggedX = event.getX();
            draggedY = event.getY();
        });
        painting.setOnMouseClicked(event -> {
            if (event.isStillSincePress() && event.getButton() == MouseButton.PRIMARY) {
                point(event);
                model.goToPointed();
            }
        });
        painting.setOnScroll(this::scroll);
    }

    private void point(MouseEvent event) {
        model.pointed.set(model.grid().positionAt(event.getX() - LEFT, event.getY() - TOP));
    }

    private void scroll(ScrollEvent event) {
        if (event.isShortcutDown()) {
            double times = Math.pow(BeamModel.ZOOM_STEP, Math.signum(event.getDeltaY()));
            model.magnify(times, event.getX() - LEFT, event.getY() - TOP);
        } else {
            model.scroll(-event.getDeltaX(), -event.getDeltaY());
        }
        model.pointed.set(model.grid().positionAt(event.getX() - LEFT, event.getY() - TOP));
        event.consume();
    }

    private void paint(GraphicsContext graphics) {
        model.shares.getValue().ifPresent(shares -> paint(graphics, shares, model.grid()));
    }

    private void paint(GraphicsContext graphics, Shares shares, Grid grid) {
        graphics.save();
        graphics.setFont(FONT);
        graphics.setTextBaseline(VPos.CENTER);
        graphics.translate(LEFT, TOP);
        layers.paint(graphics, painting, shares, grid);
        new Marks(graphics, painting, model, shares.frame()).paint();
        // Clearing the margins is far cheaper than a clip.
        graphics.clearRect(-LEFT, -TOP, LEFT, TOP + grid.height());
        graphics.clearRect(0, -TOP, grid.width(), TOP);
        paintAxes(graphics, grid);
        markCaretLines(graphics, shares.frame(), grid);
        if (painting.isFocused()) {
            graphics.setStroke(painting.ink("focus"));
            graphics.setLineWidth(1);
            graphics.strokeRect(0.5, 0.5, grid.width() - 1, grid.height() - 1);
        }
        graphics.restore();
    }

    private void paintAxes(GraphicsContext graphics, Grid grid) {
        graphics.setFill(painting.ink("axis"));
        for (int cycle = 0; cycle < Raster.CYCLES; cycle += spacing(grid.cycleWidth(), 28)) {
            if (grid.x(cycle) >= 0 && grid.x(cycle) + 3 * Marks.LETTER < grid.width()) {
                graphics.fillRect(grid.x(cycle), -5, 1, 5);
                graphics.fillText(Integer.toString(cycle), grid.x(cycle) + 3, -TOP / 2);
            }
        }
        for (int line = 0; line < grid.endLine(); line += spacing(grid.lineHeight(), 13)) {
            String number = Integer.toString(line);
            double middle = grid.y(line + 0.5);
            if (middle >= 0 && middle + 4 < grid.height()) {
                graphics.fillText(number, -7 - Marks.LETTER * number.length(), middle);
            }
        }
    }

    /** The least power of two of units that take up so many pixels. */
    private static int spacing(double unit, double pixels) {
        return Math.max(1, Integer.highestOneBit((int) Math.ceil(pixels / unit) * 2 - 1));
    }

    private void markCaretLines(GraphicsContext graphics, Frame frame, Grid grid) {
        graphics.setFill(painting.ink("focus"));
        for (int line = grid.firstLine(); line < grid.endLine(); line++) {
            int start = Raster.position(line, 0);
            if (IntStream.range(start, start + Raster.CYCLES).anyMatch(at -> model.isCaretCode(frame, at))) {
                double top = Math.max(0, grid.y(line));
                graphics.fillRect(-4, top, 3, Math.max(1, grid.y(line + 1) - top));
            }
        }
    }
}
