package playfield.workspace.profile;

import java.util.BitSet;
import java.util.Optional;
import playfield.workspace.debug.Sites;
import playfield.workspace.debug.SourceLine;
import playfield.workspace.debug.SourceMap;
import playfield.workspace.history.CallStack;
import playfield.workspace.history.Executed;
import playfield.workspace.history.Probe;

/** Times each lap from the start of one line to the next arrival at another, which may be the same. */
public final class Stopwatch implements Probe {
    public record Course(SourceLine from, SourceLine to) {}

    /**
     * One lap.
     *
     * @param cpu the CPU's cycles outside the interrupts that came meanwhile
     * @param interrupts the CPU's cycles in those
     * @param moment the moment at which it began
     */
    public record Lap(long cpu, long interrupts, long stolen, long moment) {
        public long elapsed() {
            return cpu + interrupts + stolen;
        }
    }

    /** The laps so far. The shortest and the longest are so by elapsed cycles. */
    public record Laps(long count, Lap last, Lap shortest, Lap longest, double meanElapsed) {}

    // A lap as numbers, so that a short one costs no allocation.
    private static final int CPU = 0;
    private static final int INTERRUPTS = 1;
    private static final int STOLEN = 2;
    private static final int MOMENT = 3;
    private static final int FIGURES = 4;

    private final Course course;
    private final Sites sites;
    private final BitSet starts = new BitSet();
    private final BitSet ends = new BitSet();
    private final long[] open = new long[FIGURES];
    private final long[] last = new long[FIGURES];
    private final long[] shortest = new long[FIGURES];
    private final long[] longest = new long[FIGURES];
    private boolean running;
    private int interruptsAtStart;
    private long count;
    private long totalElapsed;

    Stopwatch(Course course, SourceMap source) {
        this.course = course;
        sites = new Sites(source);
        source.startsOf(course.from()).forEach(starts::set);
        source.startsOf(course.to()).forEach(ends::set);
    }

    Course course() {
        return course;
    }

    void clear() {
        running = false;
        count = 0;
        totalElapsed = 0;
    }

    Optional<Laps> laps() {
        return count == 0
                ? Optional.empty()
                : Optional.of(
                        new Laps(count, lapOf(last), lapOf(shortest), lapOf(longest), (double) totalElapsed / count));
    }

    @Override
    public void stepped(Executed step) {
        if (!running && step.interrupt() == null && starts.get(sites.of(step))) {
            running = true;
            interruptsAtStart = interruptsOf(step);
            open[CPU] = 0;
            open[INTERRUPTS] = 0;
            open[STOLEN] = 0;
            open[MOMENT] = step.moment();
        }
        if (running) {
            open[interruptsOf(step) > interruptsAtStart ? INTERRUPTS : CPU] += step.accesses();
            open[STOLEN] += step.stolenCycles();
            if (ends.get(sites.after(step)) && !step.resumed()) {
                finishLap();
            }
        }
    }

    private void finishLap() {
        running = false;
        System.arraycopy(open, 0, last, 0, FIGURES);
        if (count == 0 || elapsed(open) < elapsed(shortest)) {
            System.arraycopy(open, 0, shortest, 0, FIGURES);
        }
        if (count == 0 || elapsed(open) > elapsed(longest)) {
            System.arraycopy(open, 0, longest, 0, FIGURES);
        }
        count++;
        totalElapsed += elapsed(open);
    }

    private static int interruptsOf(Executed step) {
        CallStack.Frame frame = step.frame();
        return frame == null ? 0 : frame.interrupts();
    }

    private static long elapsed(long[] lap) {
        return lap[CPU] + lap[INTERRUPTS] + lap[STOLEN];
    }

    private static Lap lapOf(long[] lap) {
        return new Lap(lap[CPU], lap[INTERRUPTS], lap[STOLEN], lap[MOMENT]);
    }
}
