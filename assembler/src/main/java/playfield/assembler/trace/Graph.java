package playfield.assembler.trace;

import java.util.Arrays;
import java.util.BitSet;
import playfield.assembler.model.IntList;

/** A directed graph over the numbers from zero. Nothing here recurses, so a path may be of any length. */
final class Graph {
    private final int[] starts;
    private final int[] targets;

    /** Edges that are still being gathered. */
    static final class Edges {
        /** Each one's source, then its target. */
        private int[] ends;

        private int size;

        Edges(int expected) {
            ends = new int[2 * expected + 2];
        }

        void add(int source, int target) {
            if (2 * size == ends.length) {
                ends = Arrays.copyOf(ends, 2 * ends.length);
            }
            ends[2 * size] = source;
            ends[2 * size++ + 1] = target;
        }

        int size() {
            return size;
        }

        int source(int edge) {
            return ends[2 * edge];
        }

        int target(int edge) {
            return ends[2 * edge + 1];
        }

        Graph forwards(int nodes) {
            return new Graph(nodes, this, 0);
        }

        Graph backwards(int nodes) {
            return new Graph(nodes, this, 1);
        }
    }

    private Graph(int nodes, Edges edges, int side) {
        int[] ends = edges.ends;
        starts = new int[nodes + 1];
        targets = new int[edges.size];
        for (int edge = 0; edge < targets.length; edge++) {
            starts[ends[2 * edge + side]]++;
        }
        for (int node = 0; node < nodes; node++) {
            starts[node + 1] += starts[node];
        }
        for (int edge = targets.length - 1; edge >= 0; edge--) {
            targets[--starts[ends[2 * edge + side]]] = ends[2 * edge + 1 - side];
        }
    }

    /** The first of a node's edges, which run up to {@link #end}. */
    int first(int node) {
        return starts[node];
    }

    int end(int node) {
        return starts[node + 1];
    }

    int target(int edge) {
        return targets[edge];
    }

    /** Some nodes, and all that they lead to. */
    BitSet reach(BitSet seeds) {
        var reached = (BitSet) seeds.clone();
        var waiting = new IntList();
        for (int node = seeds.nextSetBit(0); node >= 0; node = seeds.nextSetBit(node + 1)) {
            waiting.add(node);
        }
        while (!waiting.isEmpty()) {
            int node = waiting.pop();
            for (int edge = first(node); edge < end(node); edge++) {
                if (!reached.get(targets[edge])) {
                    reached.set(targets[edge]);
                    waiting.add(targets[edge]);
                }
            }
        }
        return reached;
    }

    /** Gives each node the bits of all that lead to it. */
    void spread(Masks masks) {
        var waiting = new IntList();
        for (int node = masks.next(0); node >= 0; node = masks.next(node + 1)) {
            waiting.add(node);
        }
        while (!waiting.isEmpty()) {
            int node = waiting.pop();
            for (int edge = first(node); edge < end(node); edge++) {
                if (masks.add(targets[edge], masks.get(node))) {
                    waiting.add(targets[edge]);
                }
            }
        }
    }

    BitSet reach(int seed) {
        var seeds = new BitSet();
        seeds.set(seed);
        return reach(seeds);
    }

    /** A number for each node, equal for two nodes exactly when each leads to the other. This is Kosaraju's method. */
    int[] components(Graph reversed) {
        int[] components = new int[starts.length - 1];
        IntList finished = finishingOrder();
        var waiting = new IntList();
        while (!finished.isEmpty()) {
            int leader = finished.pop();
            waiting.add(leader);
            while (!waiting.isEmpty()) {
                int node = waiting.pop();
                if (components[node] == 0) {
                    components[node] = leader + 1;
                    for (int edge = reversed.first(node); edge < reversed.end(node); edge++) {
                        waiting.add(reversed.target(edge));
                    }
                }
            }
        }
        return components;
    }

    private IntList finishingOrder() {
        var finished = new IntList();
        var path = new IntList();
        var seen = new BitSet();
        int[] next = starts.clone();
        for (int root = 0; root < starts.length - 1; root = seen.nextClearBit(root)) {
            seen.set(root);
            path.add(root);
            while (!path.isEmpty()) {
                int node = path.get(path.size() - 1);
                int target = next[node] < end(node) ? targets[next[node]++] : -1;
                if (target < 0) {
                    finished.add(path.pop());
                } else if (!seen.get(target)) {
                    seen.set(target);
                    path.add(target);
                }
            }
        }
        return finished;
    }
}
