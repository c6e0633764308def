package playfield.workspace.session;

import java.util.Arrays;
import java.util.Optional;
import playfield.emulator.machine.Video;

/** What a machine's screen showed at one moment. It never changes. */
public final class Picture {
    private final int width;
    private final double pixelAspect;
    private final byte[] pixels;
    private final int[] palette;
    private final Optional<Video.Beam> beam;

    private Picture(Video video, Optional<Video.Beam> beam) {
        this.beam = beam;
        width = video.width();
        pixelAspect = video.pixelAspect();
        palette = video.palette();
        pixels = new byte[width * video.height()];
        if (beam.isPresent()) {
            video.copyPartialFrame(pixels);
        } else {
            video.copyFrame(pixels);
        }
    }

    /** The last finished frame. */
    public static Picture finished(Video video) {
        return new Picture(video, Optional.empty());
    }

    /** The frame being drawn as far as the beam, and the last one from there on. */
    public static Picture halfDrawn(Video video) {
        return new Picture(video, Optional.of(video.beam()));
    }

    public int width() {
        return width;
    }

    public int height() {
        return pixels.length / width;
    }

    /** A pixel's width over its height. */
    public double pixelAspect() {
        return pixelAspect;
    }

    /** Where drawing had got to; empty for a finished frame. */
    public Optional<Video.Beam> beam() {
        return beam;
    }

    /** A pixel's colour as {@code 0xAARRGGBB}. */
    public int argb(int x, int y) {
        return palette[pixels[y * width + x] & 0xFF];
    }

    public boolean looksLike(Picture other) {
        return Arrays.equals(pixels, other.pixels) && Arrays.equals(palette, other.palette);
    }
}
