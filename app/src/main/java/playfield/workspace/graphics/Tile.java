package playfield.workspace.graphics;

import java.util.OptionalInt;
import java.util.function.IntBinaryOperator;

/**
 * A glyph, or one image of a player or missile.
 *
 * @param width in the picture's pixels
 * @param argb the colour at a column and row, as {@code 0xAARRGGBB}
 * @param label a few letters to stand under it; may be empty
 * @param address where its first byte lies, or the instruction that wrote it to GTIA
 */
public record Tile(int width, int height, IntBinaryOperator argb, String label, String caption, OptionalInt address) {}
