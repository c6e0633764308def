package playfield.workspace.capture;

import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferByte;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import javax.imageio.ImageIO;
import playfield.emulator.machine.Video;

/** A frame as a PNG file whose pixels are the machine's own colour values. */
public final class Screenshot {
    private Screenshot() {}

    /** The last whole frame. */
    public static byte[] png(Video video) {
        int[] palette = video.palette();
        var colours = new IndexColorModel(Byte.SIZE, palette.length, palette, 0, false, -1, DataBuffer.TYPE_BYTE);
        var image = new BufferedImage(video.width(), video.height(), BufferedImage.TYPE_BYTE_INDEXED, colours);
        video.copyFrame(((DataBufferByte) image.getRaster().getDataBuffer()).getData());
        var file = new ByteArrayOutputStream();
        try {
            ImageIO.write(image, "png", file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return file.toByteArray();
    }
}
