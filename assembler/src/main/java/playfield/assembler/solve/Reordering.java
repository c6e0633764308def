package playfield.assembler.solve;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/** First fit in other orders. It settles most large programs, which a complete search could not get through. */
final class Reordering {
    private static final int ROUNDS = 30;

    private Reordering() {}

    /** The items that are hardest to place come first. */
    static List<Integer> hardestFirst(List<Item> items) {
        Comparator<Item> hardest =
                Comparator.comparingInt((Item item) -> -item.align()).thenComparingInt(item -> -item.size());
        return IntStream.range(0, items.size())
                .boxed()
                .sorted(Comparator.comparing(items::get, hardest))
                .toList();
    }

    /** Tries the given order, then the hardest first, and then again and again with those left over in front. */
    static Optional<List<Integer>> layout(List<Item> items, Budget budget) {
        List<Integer> hardest = hardestFirst(items);
        List<Integer> order = IntStream.range(0, items.size()).boxed().toList();
        for (int round = 0; round < ROUNDS && !budget.isSpent(); round++) {
            budget.spend((long) items.size() * (items.size() / 2 + 16));
            int[] starts = firstFit(items, order);
            if (Arrays.stream(starts).allMatch(start -> start >= 0)) {
                return Optional.of(Arrays.stream(starts).boxed().toList());
            }
            order = switch (round) {
                case 0 -> hardest;
                // What stays through many Phases should not split the memory that they take turns in.
                case 1 -> sorted(hardest, index -> -items.get(index).clashes().cardinality());
                case 2 -> sorted(hardest, index -> items.get(index).pool().size());
                default -> sorted(order, index -> starts[index] < 0 ? 0 : 1);
            };
        }
        return Optional.empty();
    }

    private static List<Integer> sorted(List<Integer> order, Function<Integer, Integer> rank) {
        return order.stream().sorted(Comparator.comparing(rank)).toList();
    }

    private static int[] firstFit(List<Item> items, List<Integer> order) {
        int[] starts = new int[items.size()];
        int[] byAddress = new int[items.size()];
        int placed = 0;
        for (int index : order) {
            Item item = items.get(index);
            int start = item.lowestFrom(0);
            int passed = 0;
            for (; passed < placed && start >= 0 && starts[byAddress[passed]] < start + item.size(); passed++) {
                int other = byAddress[passed];
                int end = starts[other] + items.get(other).size();
                if (end > start && item.clashes().get(other)) {
                    start = item.lowestFrom(end);
                }
            }
            starts[index] = start;
            if (start >= 0) {
                while (passed > 0 && starts[byAddress[passed - 1]] > start) {
                    passed--;
                }
                System.arraycopy(byAddress, passed, byAddress, passed + 1, placed++ - passed);
                byAddress[passed] = index;
            }
        }
        return starts;
    }
}
