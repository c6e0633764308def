package playfield.workspace.map;

import java.util.ArrayList;
import java.util.List;
import playfield.assembler.machine.Range;
import playfield.assembler.machine.Target;

/**
 * The zero page in rows of equal length. Rows that hold nothing of the program's, such as the OS's half, are folded
 * together, which leaves room for the names in the others.
 */
public record ZeroPageGrid(int columns, List<Row> rows) {
    public ZeroPageGrid {
        rows = List.copyOf(rows);
    }

    /**
     * One row, or several folded into one.
     *
     * @param layers the most blocks that are stacked anywhere in it
     */
    public record Row(Range range, boolean folded, List<Block> blocks, int layers) {
        public Row {
            blocks = List.copyOf(blocks);
        }
    }

    public static ZeroPageGrid of(MemoryMap map, int columns) {
        List<Block> onPage = map.rows().stream()
                .filter(block -> block.hasAddress() && block.address() < Target.ZERO_PAGE_SIZE)
                .toList();
        List<Row> rows = new ArrayList<>();
        for (int first = 0; first < Target.ZERO_PAGE_SIZE; first += columns) {
            var range = new Range(first, first + columns - 1);
            List<Block> blocks = onPage.stream()
                    .filter(block -> range.overlaps(block.address(), block.size()))
                    .toList();
            boolean plain = blocks.size() <= 1 && blocks.stream().allMatch(block -> fills(block, range));
            Row above = rows.isEmpty() ? null : rows.get(rows.size() - 1);
            if (plain && above != null && above.folded() && above.blocks().equals(blocks)) {
                rows.set(rows.size() - 1, new Row(new Range(above.range().first(), range.last()), true, blocks, 1));
            } else {
                int layers = blocks.stream().mapToInt(Block::layers).max().orElse(1);
                rows.add(new Row(range, plain, blocks, layers));
            }
        }
        return new ZeroPageGrid(columns, rows);
    }

    private static boolean fills(Block block, Range range) {
        return !block.kind().isProgram() && block.contains(range.first()) && block.contains(range.last());
    }
}
