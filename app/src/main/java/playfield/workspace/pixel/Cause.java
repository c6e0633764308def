package playfield.workspace.pixel;

import java.util.List;
import java.util.OptionalInt;
import playfield.workspace.chips.Origin;

/**
 * One thing that had a part in a pixel.
 *
 * @param value its address or name, and what it held
 * @param meaning what that did to the pixel; may be empty
 * @param colour for a colour register, {@code 0xAARRGGBB}
 */
public record Cause(String title, String value, String meaning, OptionalInt colour, List<Origin> origins) {}
