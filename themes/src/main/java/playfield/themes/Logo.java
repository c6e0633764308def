package playfield.themes;

import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;

/** The program's mark: a P of coarse pixels, coloured by scan line. */
public final class Logo {
    private static final int GRID = 8;
    private static final int[] ROWS = {
        0b00000000, 0b01111100, 0b01100110, 0b01100110, 0b01111100, 0b01100000, 0b01100000, 0
    };
    private static final int[] COLOURS = {0, 0xFFF06A5A, 0xFFF5A04A, 0xFFF0D060, 0xFF7ED07A, 0xFF5AB0F5, 0xFFB08AF0, 0};
    private static final int GROUND = 0xFF12141A;

    private Logo() {}

    public static Image image(int size) {
        var image = new WritableImage(size, size);
        image.getPixelWriter().setPixels(0, 0, size, size, PixelFormat.getIntArgbInstance(), pixels(size), 0, size);
        return image;
    }

    /** ARGB, row by row. */
    public static int[] pixels(int size) {
        int[] pixels = new int[size * size];
        for (int y = 0; y < size; y++) {
            int row = y * GRID / size;
            for (int x = 0; x < size; x++) {
                boolean lit = (ROWS[row] << (x * GRID / size) & 0x80) != 0;
                pixels[y * size + x] = lit ? COLOURS[row] : GROUND;
            }
        }
        return pixels;
    }
}
