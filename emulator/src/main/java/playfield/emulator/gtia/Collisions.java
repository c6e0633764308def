package playfield.emulator.gtia;

import playfield.emulator.state.State;
import playfield.emulator.state.Stateful;

/** The collision latches. A set of hits has a byte for each playfield and player, with the sprites that touched it. */
final class Collisions implements Stateful {
    static final int REGISTERS = 16;

    private long latched;

    /** The hits in eight colour clocks, given a byte of sprites for each, and a mask for each playfield. */
    static long hits(long sprites, long pf0, long pf1, long pf2, long pf3) {
        long hits = Bytes.union(sprites & pf0)
                | Bytes.union(sprites & pf1) << 8
                | Bytes.union(sprites & pf2) << 16
                | Bytes.union(sprites & pf3) << 24;
        for (int player = 0; player < Gtia.PLAYERS; player++) {
            hits |= Bytes.union(sprites & Bytes.where(sprites, player)) << (Byte.SIZE * (Gtia.PLAYERS + player));
        }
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
