package playfield.emulator.loader;

import java.util.Map;
import java.util.OptionalInt;

/**
 * What to change once an executable's last segment has loaded.
 *
 * @param start where to start in place of RUNAD
 * @param pokes bytes to store, by address, in the map's order
 */
public record LoadOptions(OptionalInt start, Map<Integer, Integer> pokes) {
    public static final LoadOptions NONE = new LoadOptions(OptionalInt.empty(), Map.of());
}
