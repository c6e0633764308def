package playfield.ui.widgets;

import java.util.function.IntBinaryOperator;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.paint.Color;

/** Between pixels as {@code 0xAARRGGBB} and the toolkit's images and colours. */
public final class Bitmaps {
    private Bitmaps() {}

    public static Image image(int width, int height, IntBinaryOperator argb) {
        int[] pixels = new int[width * height];
        for (int at = 0; at < pixels.length; at++) {
            pixels[at] = argb.applyAsInt(at % width, at / width);
        }
        var image = new WritableImage(width, height);
        image.getPixelWriter().setPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
        return image;
    }

    public static Color colour(int argb) {
        return Color.rgb(argb >> 16 & 0xFF, argb >> 8 & 0xFF, argb & 0xFF, (argb >>> 24) / 255.0);
    }

    public static int argb(Color colour) {
        return level(colour.getOpacity()) << 24
                | level(colour.getRed()) << 16
                | level(colour.getGreen()) << 8
                | level(colour.getBlue());
    }

    private static int level(double share) {
        return (int) Math.round(255 * share);
    }
}
