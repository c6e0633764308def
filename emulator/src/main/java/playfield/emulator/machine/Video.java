package playfield.emulator.machine;

import java.util.List;

/** A machine's picture. A pixel is one byte, an index into the palette; rows run from the top. */
public interface Video {
    /** Where the beam is: a scan line, and a machine cycle within it. */
    record Beam(int line, int cycle) {}

    int width();

    int height();

    /** A pixel's width over its height on a television. */
    double pixelAspect();

    int linesPerFrame();

    int cyclesPerLine();

    /** A new array of 256 colours as {@code 0xAARRGGBB}. */
    int[] palette();

    /** Copies the last finished frame into {@code pixels}, of width times height bytes. */
    void copyFrame(byte[] pixels);

    /** Copies the frame being drawn as far as the beam, and the last finished one from there on. */
    void copyPartialFrame(byte[] pixels);

    Beam beam();

    /** The rows of text that the last finished frame showed, from the top, each at its full width. */
    List<String> textRows();
}
