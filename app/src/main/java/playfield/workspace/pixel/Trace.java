package playfield.workspace.pixel;

import java.util.List;
import java.util.OptionalInt;

/**
 * What made one pixel.
 *
 * @param colour GTIA's value for it, worked out from the rest
 * @param playfield one colour clock, or in a GTIA mode the two that make a pixel
 * @param colours the colour registers whose values are ORed; with none it is black
 * @param half in high resolution, which of its colour clock's two pixels it is
 * @param lit whether it is a set high-resolution pixel, which has COLPF1's luminance
 * @param prior the bits of PRIOR that had come to act
 * @param nibble the pixel's value in a GTIA mode
 */
record Trace(
        int line,
        int clock,
        int colour,
        List<Sent> playfield,
        List<SpriteLine.Dot> sprites,
        List<Integer> colours,
        OptionalInt half,
        boolean lit,
        int prior,
        int nibble) {
    boolean isWhole() {
        return !playfield.contains(Sent.UNTRACEABLE);
    }
}
