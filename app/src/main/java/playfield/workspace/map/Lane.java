package playfield.workspace.map;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * A row of the map: blocks along the addresses, in rising order.
 *
 * @param whole the Phase or the Bank that it shows
 */
public record Lane(String title, Optional<Block> whole, List<Block> blocks) {
    public Lane {
        blocks = List.copyOf(blocks);
    }

    Lane(String title, List<Block> blocks) {
        this(title, Optional.empty(), blocks);
    }

    /** The lane of a Phase or a Bank. */
    static Lane of(Block whole, List<Block> blocks) {
        return new Lane(whole.name(), Optional.of(whole), stacking(whole.name(), blocks).blocks);
    }

    public boolean isBank() {
        return whole.filter(block -> block.kind() == Block.Kind.BANK).isPresent();
    }

    public boolean isMisfits() {
        return !blocks.isEmpty() && blocks.get(0).kind() == Block.Kind.MISFIT;
    }

    /** Sorts blocks, and gives those that overlap a layer each. */
    static Lane stacking(String title, List<Block> blocks) {
        List<Block> sorted = new ArrayList<>(blocks);
        sorted.sort(Comparator.comparingInt(Block::address));
        List<Block> stacked = new ArrayList<>(sorted.size());
        int from = 0;
        while (from < sorted.size()) {
            int to = from + 1;
            int end = sorted.get(from).end();
            while (to < sorted.size() && sorted.get(to).address() < end) {
                end = Math.max(end, sorted.get(to++).end());
            }
            stack(sorted.subList(from, to), stacked);
            from = to;
        }
        return new Lane(title, stacked);
    }

    /** The blocks that hold an address. */
    public List<Block> at(int address) {
        return blocks.stream().filter(block -> block.contains(address)).toList();
    }

    private static void stack(List<Block> overlapping, List<Block> into) {
        int[] layerEnds = new int[overlapping.size()];
        int[] layerOf = new int[overlapping.size()];
        int layers = 0;
        for (int i = 0; i < overlapping.size(); i++) {
            int layer = 0;
            while (layerEnds[layer] > overlapping.get(i).address()) {
                layer++;
            }
            layerEnds[layer] = overlapping.get(i).end();
            layerOf[i] = layer;
            layers = Math.max(layers, layer + 1);
        }
        for (int i = 0; i < overlapping.size(); i++) {
            into.add(overlapping.get(i).stacked(layerOf[i], layers));
        }
    }
}
