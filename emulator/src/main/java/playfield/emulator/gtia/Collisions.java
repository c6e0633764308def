package playfield.emulator.gtia;

import java.util.Arrays;
import playfield.emulator.state.State;
import playfield.emulator.state.Stateful;

/** The collision latches. They are kept as the sprites that were seen with each set of playfields and of players. */
final class Collisions implements Stateful {
    static final int REGISTERS = 16;

    private static final int SETS = 16;

    private final int[] withPlayfields = new int[SETS];
    private final int[] withPlayers = new int[SETS];

    void record(int sprites, int playfields) {
        withPlayfields[playfields] |= sprites;
        withPlayers[sprites & 0xF] |= sprites;
    }

    void clear() {
        Arrays.fill(withPlayfields, 0);
        Arrays.fill(withPlayers, 0);
    }

    /** The registers come in fours: missiles and players against the playfield, then both against players. */
    int read(int register) {
        int sprite = 1 << ((register & 7) ^ Gtia.PLAYERS);
        boolean againstPlayers = register >= Sprites.COUNT;
        int[] seen = againstPlayers ? withPlayers : withPlayfields;
        int hits = 0;
        for (int set = 1; set < SETS; set++) {
            hits |= (seen[set] & sprite) != 0 ? set : 0;
        }
        return againstPlayers ? hits & ~sprite : hits;
    }

    @Override
    public void exchange(State state) {
        state.array("withPlayfields", withPlayfields);
        state.array("withPlayers", withPlayers);
    }
}
