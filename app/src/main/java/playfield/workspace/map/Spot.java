package playfield.workspace.map;

import java.util.Optional;
import playfield.assembler.machine.Range;

/** What is picked on the map: a whole block, or some of its bytes. */
public record Spot(Block block, Optional<Range> part) {
    public Spot(Block block) {
        this(block, Optional.empty());
    }

    public Spot(Block block, Range part) {
        this(block, Optional.of(part));
    }

    public static Spot ofByte(Block block, int address) {
        return new Spot(block, new Range(address, address));
    }

    public Range range() {
        return part.orElseGet(block::range);
    }
}
