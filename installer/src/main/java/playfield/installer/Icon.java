package playfield.installer;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import javax.imageio.ImageIO;
import playfield.themes.Logo;

/** The logo as a system's icon file. Each is a PNG, after a header on Windows and macOS. */
final class Icon {
    private static final int SIZE = 256;

    private Icon() {}

    static byte[] of(Platform platform) throws IOException {
        var image = new BufferedImage(SIZE, SIZE, BufferedImage.TYPE_INT_ARGB);
        image.setRGB(0, 0, SIZE, SIZE, Logo.pixels(SIZE), 0, SIZE);
        var out = new ByteArrayOutputStream();
        ImageIO.write(image, "png", out);
        byte[] png = out.toByteArray();
        return switch (platform) {
            case LINUX -> png;
            case WINDOWS -> ico(png);
            case MACOS -> icns(png);
        };
    }

    private static byte[] ico(byte[] png) {
        // One icon, 256 by 256 (written as 0), of one plane and 32 bits.
        byte[] header = {0, 0, 1, 0, 1, 0, 0, 0, 0, 0, 1, 0, 32, 0};
        int start = header.length + 8;
        return ByteBuffer.allocate(start + png.length)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put(header)
                .putInt(png.length)
                .putInt(start)
                .put(png)
                .array();
    }

    private static byte[] icns(byte[] png) {
        return ByteBuffer.allocate(16 + png.length)
                .put("icns".getBytes(StandardCharsets.US_ASCII))
                .putInt(16 + png.length)
                .put("ic08".getBytes(StandardCharsets.US_ASCII))
                .putInt(8 + png.length)
                .put(png)
                .array();
    }
}
