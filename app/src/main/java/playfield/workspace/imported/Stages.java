package playfield.workspace.imported;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import playfield.assembler.machine.Range;
import playfield.assembler.machine.Target;
import playfield.assembler.result.Bytes;
import playfield.assembler.result.PhaseSet;

/**
 * A program that runs some code as it loads, such as a title, and then loads over it. Each such stage is a Phase. No
 * byte holds its number, so one that the stages load differently stands in.
 */
final class Stages {
    private static final int MOST = 8;

    private final Image image;

    /** The first segment of each stage. */
    private final List<Integer> starts = new ArrayList<>(List.of(0));

    /** For each stage, the addresses that it fills. */
    private final List<BitSet> filled = new ArrayList<>();

    /** For each stage, what has been loaded at each address by its end, or -1. */
    private final List<int[]> memories = new ArrayList<>();

    private final OptionalInt witness;

    Stages(Image image, List<Decoded> pieces) {
        this.image = image;
        Map<Integer, List<Piece>> code = pieces.stream()
                .filter(Decoded::isCode)
                .map(Decoded::piece)
                .collect(Collectors.groupingBy(Piece::segment));
        divide(code);
        for (int stage = 0; stage < count(); stage++) {
            load(stage);
        }
        witness = count() == 1 ? OptionalInt.empty() : chooseWitness(code.values());
    }

    private void divide(Map<Integer, List<Piece>> code) {
        var hasRun = new BitSet();
        var waiting = new BitSet();
        int afterInit = 0;
        for (int segment = 0; segment < image.count() && count() < MOST; segment++) {
            Range range = image.range(segment);
            if (range.contains(hasRun.nextSetBit(range.first()))) {
                starts.add(afterInit);
                hasRun.clear();
            }
            code.getOrDefault(segment, List.of())
                    .forEach(piece -> waiting.set(piece.stored(), piece.stored() + piece.size()));
            if (image.init(segment).isPresent()) {
                hasRun.or(waiting);
                waiting.clear();
                afterInit = segment + 1;
            }
        }
    }

    private void load(int stage) {
        int[] memory = stage == 0
                ? IntStream.generate(() -> -1).limit(Target.MEMORY_SIZE).toArray()
                : memories.get(stage - 1).clone();
        var addresses = new BitSet();
        int end = stage + 1 < count() ? starts.get(stage + 1) : image.count();
        for (int segment = starts.get(stage); segment < end; segment++) {
            Range range = image.range(segment);
            Bytes bytes = image.bytes(segment, range.first(), range.size());
            for (int offset = 0; offset < bytes.size(); offset++) {
                memory[range.first() + offset] = bytes.get(offset);
            }
            addresses.set(range.first(), range.last() + 1);
        }
        memories.add(memory);
        filled.add(addresses);
    }

    /** The address that tells the most stages apart. An opcode is best, as programs seldom write to one. */
    private OptionalInt chooseWitness(Collection<List<Piece>> code) {
        Map<Integer, Long> opcodes = code.stream()
                .flatMap(List::stream)
                .collect(Collectors.groupingBy(Piece::stored, TreeMap::new, Collectors.counting()));
        return opcodes.keySet().stream()
                .max(Comparator.comparingLong(this::valuesAt)
                        .thenComparing(address -> opcodes.getOrDefault(address, 0L)))
                .map(OptionalInt::of)
                .orElseThrow();
    }

    private long valuesAt(int address) {
        return memories.stream()
                .mapToInt(memory -> memory[address])
                .filter(value -> value > 0)
                .distinct()
                .count();
    }

    int count() {
        return starts.size();
    }

    OptionalInt witness() {
        return witness;
    }

    /** The stage in which the witness has a value; the last, if none loads that. */
    int shownBy(int value) {
        return IntStream.range(0, count() - 1)
                .filter(stage -> memories.get(stage)[witness.orElseThrow()] == value)
                .findFirst()
                .orElse(count() - 1);
    }

    /** The stages in which a piece is in memory: from its own until one loads over it. */
    PhaseSet of(Piece piece) {
        if (piece.segment() == Piece.RESERVED) {
            return PhaseSet.all(count());
        }
        int first =
                (int) starts.stream().filter(start -> start <= piece.segment()).count() - 1;
        PhaseSet stages = PhaseSet.of(first);
        var range = new Range(piece.address(), piece.address() + piece.size() - 1);
        for (int stage = first + 1;
                stage < count() && !range.contains(filled.get(stage).nextSetBit(range.first()));
                stage++) {
            stages = stages.plus(PhaseSet.of(stage));
        }
        return stages;
    }
}
