package playfield.assembler.model;

import java.util.List;

/** The points of the few statements that several passes look for, rising. Expand fills it. */
public final class Landmarks {
    private final IntList stores = new IntList();
    private final IntList jumps = new IntList();
    private final IntList claimed = new IntList();

    public void add(int point, Chunk chunk) {
        if (chunk.writesOperand()) {
            stores.add(point);
        }
        if (chunk.goesToOperand() || chunk.jumpsThroughPointer()) {
            jumps.add(point);
        }
        if (chunk.claim() != null) {
            claimed.add(point);
        }
    }

    /** Forgets those from a point on. */
    public void takeBack(int point) {
        for (IntList points : List.of(stores, jumps, claimed)) {
            points.truncate(points.countBelow(point));
        }
    }

    /** Those that store into the memory that their operand names. */
    public int[] stores() {
        return stores.toArray();
    }

    /** Those that go to their operand, or jump through it. */
    public int[] jumps() {
        return jumps.toArray();
    }

    /** Those under an {@code .own} or a {@code .root}. */
    public int[] claimed() {
        return claimed.toArray();
    }
}
