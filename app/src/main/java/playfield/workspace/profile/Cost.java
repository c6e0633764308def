package playfield.workspace.profile;

/**
 * What some code was measured to take.
 *
 * @param taken how many of the runs went to the target, for a conditional branch
 * @param cpu the CPU's own cycles
 * @param stolen the cycles in which ANTIC held the CPU, for DMA or WSYNC
 * @param waiting the share of {@code cpu} that went round loops that only wait
 */
public record Cost(long runs, long taken, long cpu, long stolen, long waiting) {
    public static final Cost NONE = new Cost(0, 0, 0, 0, 0);

    public long notTaken() {
        return runs - taken;
    }

    public long busy() {
        return cpu - waiting;
    }

    public long elapsed() {
        return cpu + stolen;
    }

    Cost plus(Cost other) {
        return new Cost(
                runs + other.runs,
                taken + other.taken,
                cpu + other.cpu,
                stolen + other.stolen,
                waiting + other.waiting);
    }

    Cost withRuns(long otherRuns, long otherTaken) {
        return new Cost(otherRuns, otherTaken, cpu, stolen, waiting);
    }
}
