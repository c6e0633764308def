package playfield.ui.map;

import java.util.Locale;
import javafx.geometry.Rectangle2D;
import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import playfield.themes.Fonts;
import playfield.ui.widgets.Painting;
import playfield.workspace.map.Activity;
import playfield.workspace.map.Block;

/** Draws the shapes that both pictures are made of. */
final class Pen {
    /** The font is monospaced, so text is fitted by counting. */
    static final double LETTER = 6.6;

    static final double LINE = 14;

    private static final Font FONT = Font.font(Fonts.CODE, 11);
    private static final int HATCH_STEP = 7;
    private static final double ARROW_HEAD = 7;
    private static final int FEWEST_LETTERS = 3;

    private final GraphicsContext graphics;
    private final Painting painting;

    Pen(GraphicsContext graphics, Painting painting) {
        this.graphics = graphics;
        this.painting = painting;
        graphics.setFont(FONT);
        graphics.setTextBaseline(VPos.CENTER);
    }

    /** The name that the style sheet knows a kind of block or of use by. */
    static String styleOf(Enum<?> kind) {
        return kind.name().toLowerCase(Locale.ROOT);
    }

    static double widthOf(String text) {
        return text.length() * LETTER;
    }

    static Rectangle2D box(double left, double top, double right, double bottom) {
        double x = Math.round(left);
        double y = Math.round(top);
        return new Rectangle2D(x, y, Math.max(1, Math.round(right) - x), Math.max(1, Math.round(bottom) - y));
    }

    Color ink(String name) {
        return painting.ink(name);
    }

    Color ink(Block.Kind kind) {
        return ink(styleOf(kind));
    }

    /** The colour of a use, stronger for a byte that is used more often. */
    Color heat(Activity.Use use, int count) {
        return ink(styleOf(use)).deriveColor(0, 1, 1, Math.min(1, 0.5 + Math.log10(count) / 5));
    }

    /** A colour thinned with the paper's, so that it covers what is below. */
    Color tint(Color colour, double strength) {
        return ink("paper").interpolate(colour, strength);
    }

    void fill(Rectangle2D box, Color colour) {
        graphics.setFill(colour);
        graphics.fillRect(box.getMinX(), box.getMinY(), box.getWidth(), box.getHeight());
    }

    void outline(Rectangle2D box, Color colour, double width) {
        graphics.setStroke(colour);
        graphics.setLineWidth(width);
        graphics.strokeRect(
                box.getMinX() + width / 2, box.getMinY() + width / 2, box.getWidth() - width, box.getHeight() - width);
    }

    void polygon(double[] xs, double[] ys, Color colour) {
        graphics.setFill(colour);
        graphics.fillPolygon(xs, ys, xs.length);
    }

    /** An arrow that leaves a vertical line, bulges to one side, and comes back to it. */
    void arc(double x, double from, double to, double bulge, Color colour) {
        double head = Math.signum(bulge) * ARROW_HEAD;
        graphics.setStroke(colour);
        graphics.setLineWidth(1.25);
        graphics.beginPath();
        graphics.moveTo(x, from);
        graphics.bezierCurveTo(x + bulge, from, x + bulge, to, x + head, to);
        graphics.stroke();
        polygon(
                new double[] {x, x + head, x + head},
                new double[] {to, to - ARROW_HEAD / 2, to + ARROW_HEAD / 2},
                colour);
    }

    /** A block's body: a tint under a bright edge, or solid colour where it is too thin for that. */
    void block(Block.Kind kind, Rectangle2D box) {
        Color colour = ink(kind);
        if (kind == Block.Kind.FREE) {
            fill(box, colour);
        } else if (box.getWidth() < 4 || box.getHeight() < 6) {
            fill(box, kind.isOffLimits() ? tint(colour, 0.5) : colour);
        } else if (kind.isOffLimits() || kind == Block.Kind.MISFIT) {
            fill(box, tint(colour, 0.12));
            hatch(box, tint(colour, 0.3));
        } else {
            fill(box, tint(colour, 0.28));
            fill(new Rectangle2D(box.getMinX(), box.getMinY(), 2, box.getHeight()), colour);
        }
    }

    /** Marks the selection, however thin it is. */
    void ring(Rectangle2D box) {
        outline(
                box(
                        box.getMinX() - 1,
                        box.getMinY() - 1,
                        Math.max(box.getMaxX(), box.getMinX() + 3) + 1,
                        box.getMaxY() + 1),
                ink("selection"),
                painting.isFocused() ? 2 : 1);
    }

    /** Writes text from the left, cut short to fit a width. Says whether any of it did fit. */
    boolean write(String text, double x, double middle, double width, Color colour) {
        int room = (int) (width / LETTER);
        if (text.length() > room && room < FEWEST_LETTERS) {
            return false;
        }
        graphics.setFill(colour);
        graphics.fillText(
                text.length() <= room ? text : text.substring(0, room - 1) + "…", Math.rint(x), Math.rint(middle));
        return true;
    }

    /** Writes a block's name. Where that is too long, the Proc or Namespace in front of it is the first to go. */
    boolean writeName(String name, double x, double middle, double width, Color colour) {
        return write(
                widthOf(name) <= width ? name : name.substring(name.lastIndexOf('.') + 1), x, middle, width, colour);
    }

    void writeCentred(String text, double centre, double middle, Color colour) {
        write(text, centre - widthOf(text) / 2, middle, Double.MAX_VALUE, colour);
    }

    private void hatch(Rectangle2D box, Color colour) {
        graphics.setStroke(colour);
        graphics.setLineWidth(1);
        for (double x = HATCH_STEP; x < box.getWidth() + box.getHeight(); x += HATCH_STEP) {
            double top = Math.max(0, x - box.getWidth());
            double bottom = Math.min(box.getHeight(), x);
            graphics.strokeLine(
                    box.getMinX() + x - top, box.getMinY() + top, box.getMinX() + x - bottom, box.getMinY() + bottom);
        }
    }
}
