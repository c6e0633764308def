package playfield.workspace.map;

import java.util.HashMap;
import java.util.Map;
import playfield.assembler.result.Build;
import playfield.assembler.result.SectionInfo;

/**
 * How the kept Sections' sizes have changed. Every key makes a build, so the measure is the last good build in which
 * some size was different: neither a half-typed line nor a new comment wipes out what an edit cost.
 */
public final class Growth {
    public static final Growth NONE = new Growth(Map.of(), Map.of(), Map.of());

    private final Map<String, Integer> goodSizes;
    private final Map<String, Integer> goodChanges;
    private final Map<String, Integer> changes;

    private Growth(Map<String, Integer> goodSizes, Map<String, Integer> goodChanges, Map<String, Integer> changes) {
        this.goodSizes = goodSizes;
        this.goodChanges = goodChanges;
        this.changes = changes;
    }

    public Growth after(Build build) {
        Map<String, Integer> sizes = new HashMap<>();
        for (SectionInfo section : build.layout().sections()) {
            if (section.state() != SectionInfo.State.DROPPED) {
                sizes.merge(section.fullName(), section.size(), Integer::sum);
            }
        }
        Map<String, Integer> now = goodSizes.isEmpty() || sizes.equals(goodSizes) ? goodChanges : changesTo(sizes);
        return build.succeeded() ? new Growth(sizes, now, now) : new Growth(goodSizes, goodChanges, now);
    }

    /** The bytes that a block has gained; a Section that has just been dropped has lost them all. */
    public int of(Block block) {
        return block.section() == null ? 0 : changes.getOrDefault(block.fullName(), 0);
    }

    /** The change of each Section that has one, deleted ones included, by its full name. */
    public Map<String, Integer> changes() {
        return changes;
    }

    public int total() {
        return changes.values().stream().mapToInt(Integer::intValue).sum();
    }

    private Map<String, Integer> changesTo(Map<String, Integer> sizes) {
        Map<String, Integer> differences = new HashMap<>(sizes);
        goodSizes.forEach((name, size) -> differences.merge(name, -size, Integer::sum));
        differences.values().removeIf(difference -> difference == 0);
        return Map.copyOf(differences);
    }
}
