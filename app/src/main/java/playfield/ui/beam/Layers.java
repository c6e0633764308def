package playfield.ui.beam;

import java.util.Arrays;
import java.util.Optional;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.Image;
import org.jspecify.annotations.Nullable;
import playfield.ui.widgets.Bitmaps;
import playfield.ui.widgets.Painting;
import playfield.workspace.beam.Frame;
import playfield.workspace.beam.Raster;
import playfield.workspace.beam.Share;
import playfield.workspace.beam.Shares;
import playfield.workspace.session.Picture;

/** The picture with the cycles' colours over it, as two images that are made again only when they change. */
final class Layers {
    private static final double PICTURE_STRENGTH = 0.85;
    private static final double STRENGTH_UNDER_LETTERS = 0.4;
    private static final double SINGLED_STRENGTH = 0.9;
    private static final double LEAST_WITH_NO_PICTURE = 0.55;

    private final BeamModel model;
    private @Nullable Made made;
    private int[] madeInks = {};

    private record Made(Image picture, Image cycles) {}

    Layers(BeamModel model) {
        this.model = model;
        model.shares.subscribe(() -> made = null);
    }

    void paint(GraphicsContext graphics, Painting painting, Shares shares, Grid grid) {
        Made images = imagesOf(shares, painting);
        graphics.setFill(painting.ink("tube"));
        graphics.fillRect(0, 0, grid.width(), grid.height());
        graphics.setImageSmoothing(grid.lineHeight() < 1);
        if (model.showsPicture.get()) {
            graphics.setGlobalAlpha(grid.lineHeight() < Marks.LETTERED ? PICTURE_STRENGTH : STRENGTH_UNDER_LETTERS);
            draw(
                    graphics,
                    grid,
                    images.picture,
                    Raster.FIRST_CYCLE,
                    Raster.FIRST_LINE,
                    Raster.END_CYCLE,
                    Raster.END_LINE);
            graphics.setGlobalAlpha(1);
        }
        draw(graphics, grid, images.cycles, 0, 0, Raster.CYCLES, grid.lines());
        dimWhatIsToCome(graphics, painting, shares.frame(), grid);
    }

    private static void draw(
            GraphicsContext graphics, Grid grid, Image image, int left, int top, int right, int bottom) {
        graphics.drawImage(
                image, grid.x(left), grid.y(top), grid.x(right) - grid.x(left), grid.y(bottom) - grid.y(top));
    }

    private static void dimWhatIsToCome(GraphicsContext graphics, Painting painting, Frame frame, Grid grid) {
        if (frame.present() < frame.size()) {
            int line = Raster.line(frame.present());
            double x = grid.x(Raster.cycle(frame.present()));
            graphics.setFill(painting.ink("to-come"));
            graphics.fillRect(x, grid.y(line), grid.width() - x, grid.y(line + 1) - grid.y(line));
            graphics.fillRect(0, grid.y(line + 1), grid.width(), Math.max(0, grid.height() - grid.y(line + 1)));
        }
    }

    private Made imagesOf(Shares shares, Painting painting) {
        Optional<String> singled = model.singled
                .get()
                .filter(name ->
                        shares.all().stream().anyMatch(share -> share.name().equals(name)));
        int[] inks = shares.all().stream()
                .mapToInt(share -> ink(share, singled, painting))
                .toArray();
        if (made == null || !Arrays.equals(inks, madeInks)) {
            Picture picture = shares.frame().picture();
            madeInks = inks;
            made = new Made(
                    Bitmaps.image(picture.width(), picture.height(), picture::argb),
                    Bitmaps.image(
                            Raster.CYCLES,
                            shares.frame().lines(),
                            (cycle, line) -> inks[shares.indexAt(Raster.position(line, cycle))]));
        }
        return made;
    }

    private int ink(Share share, Optional<String> singled, Painting painting) {
        var colour = painting.ink(share.ink());
        double usual = Math.max(colour.getOpacity(), model.showsPicture.get() ? 0 : LEAST_WITH_NO_PICTURE);
        double strength = singled.map(name -> name.equals(share.name()) ? SINGLED_STRENGTH : 0)
                .orElse(usual);
        return Bitmaps.argb(Legend.solid(colour).deriveColor(0, 1, 1, strength));
    }
}
