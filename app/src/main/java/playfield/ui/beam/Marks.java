package playfield.ui.beam;

import java.util.Optional;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import playfield.ui.widgets.Bitmaps;
import playfield.ui.widgets.Painting;
import playfield.workspace.beam.CycleNote;
import playfield.workspace.beam.Frame;
import playfield.workspace.beam.Raster;
import playfield.workspace.beam.Step;
import playfield.workspace.chips.Chip;
import playfield.workspace.chips.Registers;

/** Draws what stands on the cycles: instructions, register writes, the beam, the caret's code and the pointer. */
final class Marks {
    /** The font is monospaced. */
    static final double LETTER = 6;

    // The heights of a line from which more is drawn.
    private static final double RULED = 6;
    static final double LETTERED = 12;

    /** A few writes in the picture are likely mistakes, and are ringed; many are a kernel. */
    private static final int MOST_RINGS = 16;

    private final GraphicsContext graphics;
    private final Painting painting;
    private final BeamModel model;
    private final Frame frame;
    private final Grid grid;

    Marks(GraphicsContext graphics, Painting painting, BeamModel model, Frame frame) {
        this.graphics = graphics;
        this.painting = painting;
        this.model = model;
        this.frame = frame;
        grid = model.grid();
    }

    void paint() {
        outlinePicture();
        if (grid.lineHeight() >= RULED) {
            for (int line = grid.firstLine(); line < grid.endLine(); line++) {
                paintInstructions(line);
            }
        }
        if (frame.present() < frame.size()) {
            paintBeam(frame.present());
        }
        int from = Raster.position(grid.firstLine(), 0);
        int until = Raster.position(grid.endLine(), 0);
        var writes = frame.registerWrites().stream()
                .filter(at -> at >= from && at < until)
                .toList();
        for (int n = 0; n < writes.size(); n++) {
            paintWrite(writes.get(n));
            labelWrite(writes.get(n), n == 0 ? -1 : writes.get(n - 1));
        }
        model.pointed.get().ifPresent(this::paintPointer);
    }

    private void paintBeam(int position) {
        double top = grid.y(Raster.line(position));
        double bottom = grid.y(Raster.line(position) + 1);
        graphics.setFill(painting.ink("beam"));
        graphics.fillRect(0, bottom, grid.width(), 1);
        graphics.fillRect(grid.x(Raster.cycle(position)) - 1, top - 3, 2, bottom - top + 7);
    }

    private void outlinePicture() {
        graphics.setStroke(painting.ink("picture-edge"));
        graphics.setLineWidth(1);
        double x = grid.x(Raster.FIRST_CYCLE);
        double y = grid.y(Raster.FIRST_LINE);
        graphics.strokeRect(x - 0.5, y - 0.5, grid.x(Raster.END_CYCLE) - x + 1, grid.y(Raster.END_LINE) - y + 1);
    }

    private void paintInstructions(int line) {
        double top = grid.y(line);
        double height = grid.y(line + 1) - top;
        graphics.setFill(painting.ink("seam"));
        graphics.fillRect(0, top, grid.width(), 1);
        for (int cycle = 0; cycle < Raster.CYCLES; cycle++) {
            int position = Raster.position(line, cycle);
            double x = grid.x(cycle);
            if (model.isCaretCode(frame, position)) {
                graphics.setFill(painting.ink("caret"));
                graphics.fillRect(x, top + height - 1, grid.x(cycle + 1) - x, 1);
            }
            Optional<Step> begun = frame.step(position).filter(step -> step.cycle() == frame.cycleAt(position));
            if (begun.isPresent()) {
                graphics.setFill(painting.ink("seam"));
                graphics.fillRect(x, top, 1, height);
                if (height >= LETTERED && 2 * grid.cycleWidth() >= 3 * LETTER) {
                    graphics.setFill(painting.ink("mnemonic"));
                    graphics.fillText(begun.get().mnemonic(), x + 2, top + height / 2);
                }
            }
        }
    }

    /** A write is a diamond; one to a colour register has that colour. */
    private void paintWrite(int position) {
        double x = grid.x(Raster.cycle(position) + 0.5);
        double y = grid.y(Raster.line(position) + 0.5);
        double radius = Math.max(2.5, Math.min(5, grid.lineHeight() / 2));
        double[] xs = {x - radius, x, x + radius, x};
        double[] ys = {y, y - radius, y, y + radius};
        boolean colour = Registers.isColour(Chip.register(frame.address(position))) && grid.lineHeight() >= RULED;
        Color edge = painting.ink(frame.mayTear(position) ? "tear" : "write");
        graphics.setFill(colour ? Bitmaps.colour(frame.argb(frame.value(position) & 0xFE)) : edge);
        graphics.fillPolygon(xs, ys, xs.length);
        if (grid.lineHeight() >= RULED) {
            graphics.setStroke(colour ? edge : painting.ink("seam"));
            graphics.setLineWidth(1.5);
            graphics.strokePolygon(xs, ys, xs.length);
        }
        if (frame.mayTear(position) && frame.tears().size() <= MOST_RINGS) {
            graphics.setStroke(edge);
            graphics.setLineWidth(1.5);
            graphics.strokeOval(x - radius - 3, y - radius - 3, 2 * radius + 6, 2 * radius + 6);
        }
    }

    /** The label stands over the instruction before its mark, where the write before leaves room. */
    private void labelWrite(int position, int before) {
        String label = CycleNote.assignment(frame, position);
        double width = LETTER * label.length() + 4;
        double left = grid.x(Raster.cycle(position) + 0.5) - 7 - width;
        boolean crowded =
                before >= 0 && Raster.line(before) == Raster.line(position) && grid.x(Raster.cycle(before) + 1) > left;
        if (grid.lineHeight() >= LETTERED && !crowded && left >= grid.x(0)) {
            double middle = grid.y(Raster.line(position) + 0.5);
            graphics.setFill(painting.ink("label"));
            graphics.fillRoundRect(left, middle - 6, width, 12, 4, 4);
            graphics.setFill(painting.ink(frame.mayTear(position) ? "tear" : "write"));
            graphics.fillText(label, left + 2, middle);
        }
    }

    private void paintPointer(int position) {
        double x = grid.x(Raster.cycle(position));
        double y = grid.y(Raster.line(position));
        double width = grid.x(Raster.cycle(position) + 1) - x;
        double height = Math.max(1, grid.y(Raster.line(position) + 1) - y);
        graphics.setFill(painting.ink("crosshair"));
        graphics.fillRect(0, y, grid.width(), height);
        graphics.fillRect(x, 0, width, grid.height());
        graphics.setStroke(painting.ink("write"));
        graphics.setLineWidth(1);
        graphics.strokeRect(x - 0.5, y - 0.5, width + 1, height + 1);
    }
}
