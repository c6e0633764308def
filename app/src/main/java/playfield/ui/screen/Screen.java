package playfield.ui.screen;

import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.event.EventType;
import javafx.geometry.Point2D;
import javafx.scene.AccessibleRole;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.transform.Scale;
import org.jspecify.annotations.Nullable;
import playfield.workspace.session.Picture;

/** The machine's picture, as large as fits. Other panes may draw over it and hear of clicks, in the picture's pixels. */
public final class Screen extends Region {
    private final ImageView image = new ImageView();
    private final Group overlays = new Group();
    private final Scale overlayScale = new Scale();
    private @Nullable Picture picture;
    private @Nullable PixelBuffer<IntBuffer> buffer;
    private boolean squarePixels;

    /** A pixel of the picture, counted from its top left. */
    public record Pixel(int x, int y) {}

    Screen() {
        getStyleClass().add("screen");
        setFocusTraversable(true);
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        setAccessibleText("The Atari's screen");
        setMinSize(0, 0);
        setPrefSize(0, 0);
        image.setManaged(false);
        overlays.setManaged(false);
        overlays.setMouseTransparent(true);
        overlays.getTransforms().add(overlayScale);
        getChildren().addAll(image, overlays);
        addEventHandler(MouseEvent.MOUSE_PRESSED, event -> requestFocus());
    }

    /** Draws a node over the picture, one unit to a pixel. It shows only while there is a picture. */
    public void addOverlay(Node overlay) {
        overlays.getChildren().add(overlay);
    }

    /** Hears of each mouse event of a type, such as a click, that falls on the picture. */
    public void onPixel(EventType<MouseEvent> type, Consumer<Pixel> listener) {
        image.addEventHandler(type, event -> {
            Point2D at = overlays.sceneToLocal(event.getSceneX(), event.getSceneY());
            listener.accept(new Pixel((int) at.getX(), (int) at.getY()));
        });
    }

    void setSquarePixels(boolean square) {
        squarePixels = square;
        requestLayout();
    }

    void show(Optional<Picture> next) {
        Picture before = picture;
        picture = next.orElse(null);
        image.setVisible(picture != null);
        overlays.setVisible(picture != null);
        if (picture == null) {
            return;
        }
        if (before == null || before.pixelAspect() != picture.pixelAspect()) {
            requestLayout();
        }
        if (before == null || !before.looksLike(picture)) {
            paint(picture);
        }
    }

    @Override
    protected void layoutChildren() {
        Picture shown = picture;
        if (shown == null || getScene() == null || getScene().getWindow() == null) {
            return;
        }
        double density = getScene().getWindow().getRenderScaleY();
        Fit fit = Fit.of(
                shown.width(),
                shown.height(),
                squarePixels ? 1 : shown.pixelAspect(),
                (getWidth() - snappedLeftInset() - snappedRightInset()) * density,
                (getHeight() - snappedTopInset() - snappedBottomInset()) * density);
        double width = fit.width() / density;
        double height = fit.height() / density;
        image.setFitWidth(width);
        image.setFitHeight(height);
        overlayScale.setX(width / shown.width());
        overlayScale.setY(height / shown.height());
        for (Node child : getChildren()) {
            child.setLayoutX(snapPositionX((getWidth() - width) / 2));
            child.setLayoutY(snapPositionY((getHeight() - height) / 2));
        }
        int columns = shown.width() * fit.timesAcross();
        int rows = shown.height() * fit.timesDown();
        if (buffer == null || buffer.getWidth() != columns || buffer.getHeight() != rows) {
            buffer = new PixelBuffer<>(
                    columns, rows, IntBuffer.allocate(columns * rows), PixelFormat.getIntArgbPreInstance());
            image.setImage(new WritableImage(buffer));
            paint(shown);
        }
    }

    private void paint(Picture shown) {
        if (buffer != null) {
            buffer.updateBuffer(target -> {
                enlarge(shown, target.getBuffer().array(), target.getWidth(), target.getHeight());
                return null;
            });
        }
    }

    private static void enlarge(Picture shown, int[] target, int columns, int rows) {
        int across = columns / shown.width();
        int down = rows / shown.height();
        for (int y = 0; y < shown.height(); y++) {
            int start = y * down * columns;
            for (int x = 0; x < shown.width(); x++) {
                Arrays.fill(target, start + x * across, start + (x + 1) * across, shown.argb(x, y));
            }
            for (int copy = 1; copy < down; copy++) {
                System.arraycopy(target, start, target, start + copy * columns, columns);
            }
        }
    }
}
