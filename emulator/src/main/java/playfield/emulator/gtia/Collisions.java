package playfield.emulator.gtia;

import java.util.Arrays;
import playfield.emulator.state.State;
import playfield.emulator.state.Stateful;

/** The collision latches. A set of hits has a byte for each playfield and player, with the sprites that touched it. */
final class Collisions implements Stateful {
    static final int REGISTERS = 16;

    /** By playfield and then by player, the sprites that touched it at each of eight colour clocks. */
    private final long[] touching = new long[2 * Gtia.PLAYERS];

    private long latched;

    /** Notes eight colour clocks: a byte of sprites for each, and a mask for each playfield. */
    void note(long sprites, long pf0, long pf1, long pf2, long pf3) {
        touching[0] |= sprites & pf0;
        touching[1] |= sprites & pf1;
        touching[2] |= sprites & pf2;
        touching[3] |= sprites & pf3;
        touching[4] |= sprites & Bytes.where(sprites, 0);
        touching[5] |= sprites & Bytes.where(sprites, 1);
        touching[6] |= sprites & Bytes.where(sprites, 2);
        touching[7] |= sprites & Bytes.where(sprites, 3);
    }

    /** The hits noted since the last call. */
    long takeHits() {
        long hits = 0;
        for (int layer = 0; layer < Long.BYTES; layer++) {
            hits |= Bytes.union(touching[layer]) << (Byte.SIZE * layer);
        }
        Arrays.fill(touching, 0);
        return hits;
    }

    void latch(long hits) {
        latched |= hits;
    }

    void clear() {
        latched = 0;
    }

    /** The registers come in fours: missiles and players against the playfield, then both against players. */
    int read(int register) {
        int sprite = (register & 7) ^ Gtia.PLAYERS;
        boolean againstPlayers = register >= Sprites.COUNT;
        int hits = 0;
        for (int layer = 0; layer < Gtia.PLAYERS; layer++) {
            int touched = layer + (againstPlayers ? Gtia.PLAYERS : 0);
            hits |= (int) (latched >>> (Byte.SIZE * touched + sprite) & 1) << layer;
        }
        return againstPlayers ? hits & ~(1 << sprite) : hits;
    }

    @Override
    public void exchange(State state) {
        latched = state.value("latched", latched);
    }
}
