package playfield.workspace.map;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import playfield.assembler.machine.Pool;
import playfield.assembler.machine.Range;
import playfield.assembler.machine.Region;
import playfield.assembler.machine.Target;

/** What lies under the Sections and between them: the Regions and the free gaps. */
final class Ground {
    private static final int NO_REGION = -1;

    private Ground() {}

    /** The Regions side by side. Where they overlap the more restrictive shows, and then the smaller. */
    static List<Block> regions(Target target) {
        List<Region> regions = new ArrayList<>(target.regions());
        regions.sort(Comparator.comparing(Region::kind)
                .thenComparingInt(region -> -region.range().size()));
        int[] owner = new int[Target.MEMORY_SIZE];
        Arrays.fill(owner, NO_REGION);
        for (int i = 0; i < regions.size(); i++) {
            Range range = regions.get(i).range();
            Arrays.fill(owner, range.first(), range.last() + 1, i);
        }
        List<Block> blocks = new ArrayList<>();
        int first = 0;
        for (int end = 1; end <= owner.length; end++) {
            if (end == owner.length || owner[end] != owner[first]) {
                if (owner[first] != NO_REGION) {
                    blocks.add(stretch(regions.get(owner[first]), new Range(first, end - 1)));
                }
                first = end;
            }
        }
        return blocks;
    }

    /** What some blocks leave of a pool. */
    static List<Block> gaps(Pool pool, List<Block> placed) {
        var free = new BitSet(Target.MEMORY_SIZE);
        pool.ranges().forEach(range -> free.set(range.first(), range.last() + 1));
        placed.forEach(block -> free.clear(block.address(), block.end()));
        return Pool.of(free).ranges().stream()
                .map(range -> Block.of(Block.Kind.FREE, Block.Kind.FREE.word(), range, null))
                .toList();
    }

    private static Block stretch(Region region, Range range) {
        Block.Kind kind =
                switch (region.kind()) {
                    case RAM -> Block.Kind.RAM;
                    case SPARE -> Block.Kind.SPARE;
                    case ROM -> Block.Kind.ROM;
                    case RESERVED -> Block.Kind.RESERVED;
                    case REGISTER -> Block.Kind.REGISTER;
                };
        return Block.of(kind, region.name().isEmpty() ? kind.word() : region.name(), range, region.span());
    }
}
