package playfield.emulator.gtia;

import java.util.List;

/**
 * GTIA's registers as they were last written, and what its read registers give, for a debugger.
 *
 * @param colours COLPM0 to COLPM3, COLPF0 to COLPF3, and COLBK
 * @param consoleKeys a bit for each key that is down: Start, Select, Option
 * @param triggers a bit for each of TRIG0 to TRIG3 that reads as pressed
 */
public record GtiaState(
        List<Sprite> players,
        List<Sprite> missiles,
        List<Integer> colours,
        int prior,
        int vdelay,
        int gractl,
        int consol,
        int consoleKeys,
        int triggers) {
    /**
     * A player or a missile.
     *
     * @param size its two size bits
     * @param graphics its eight bits or two
     * @param playfieldHits its collision register against the playfields
     * @param playerHits its collision register against the players
     */
    public record Sprite(int position, int size, int graphics, int playfieldHits, int playerHits) {}
}
