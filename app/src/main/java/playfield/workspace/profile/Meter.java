package playfield.workspace.profile;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import playfield.assembler.result.Build;
import playfield.emulator.machine.Machine;
import playfield.emulator.machine.Video;
import playfield.workspace.debug.Debugger;
import playfield.workspace.debug.SourceMap;
import playfield.workspace.history.Executed;
import playfield.workspace.history.History;
import playfield.workspace.history.Probe;

/**
 * Measures a debugger's machine as it runs. Going back takes nothing away, and going over the same ground again adds
 * nothing. It starts afresh when the past or the program is changed.
 */
public final class Meter implements Probe {
    /** How far back a new stopwatch looks, so that it has an answer while the machine is paused. */
    private static final double SECONDS_RECALLED = 1;

    /** One whole frame, by the number of frames before it and its first machine cycle. */
    public record Frame(long number, long start) {}

    private record Replayed(Frame frame, Profiler profiler) {}

    private final Debugger debugger;
    private final Machine machine;
    private final History history;
    private final int cyclesPerFrame;
    private SourceMap source;
    private Profiler profiler;
    private long nextMoment;
    private long countedFrom;
    private long frameEnd;
    private long busyBeforeFrame;
    private long mostBusy;
    private @Nullable Frame worst;
    private @Nullable Replayed replayed;
    private @Nullable Stopwatch stopwatch;

    public Meter(Debugger debugger) {
        this.debugger = debugger;
        machine = debugger.machine();
        history = debugger.history();
        source = debugger.version();
        cyclesPerFrame = machine.video()
                .map(video -> video.cyclesPerLine() * video.linesPerFrame())
                .orElse(0);
        profiler = new Profiler(debugger, 0, Long.MAX_VALUE);
        reset();
    }

    /** The meter that has been attached to a debugger's history. */
    public static Meter in(Debugger debugger) {
        return debugger.history().probe(Meter.class).orElseThrow();
    }

    /** Forgets what was measured, and counts from the furthest moment that has been reached. */
    public void reset() {
        resetAt(history.lastMoment(), history.lastCycle());
    }

    private void resetAt(long moment, long cycle) {
        source = debugger.version();
        profiler = new Profiler(debugger, 0, Long.MAX_VALUE);
        nextMoment = moment;
        countedFrom = cycle;
        frameEnd = cyclesPerFrame == 0 ? Long.MAX_VALUE : frameAt(cycle).start() + cyclesPerFrame;
        busyBeforeFrame = 0;
        worst = null;
        replayed = null;
        if (stopwatch != null) {
            stopwatch.clear();
        }
    }

    /** The whole run is all since the start or the last reset, and stands in for a frame while there is none. */
    public Profile read(Scope scope) {
        // No patch moves an instruction, so the counts fit whichever build is in memory.
        return scope.frameIn(this).map(this::replay).orElse(profiler).read(debugger.version(), cyclesPerFrame);
    }

    /** The frame since the reset in which the CPU did most, waiting aside, while history still holds it. */
    public Optional<Frame> worstFrame() {
        return Optional.ofNullable(worst).filter(this::isRemembered);
    }

    /** The moment of a frame's first instruction. */
    public long startOf(Frame frame) {
        return history.past().momentAt(frame.start() - 1) + 1;
    }

    /** The last whole frame before the present moment. */
    public Optional<Frame> lastFrame() {
        return cyclesPerFrame == 0
                ? Optional.empty()
                : Optional.of(frameAt(machine.cycles() - cyclesPerFrame)).filter(this::isRemembered);
    }

    /** Runs a frame again to measure it. An instruction that straddles an end counts with its cycles inside. */
    private Profiler replay(Frame frame) {
        if (replayed == null || !replayed.frame().equals(frame)) {
            long end = frame.start() + cyclesPerFrame;
            var one = new Profiler(debugger, frame.start(), end);
            history.past().replay(frame.start(), end, one);
            replayed = new Replayed(frame, one);
        }
        return replayed.profiler();
    }

    /** Sets the stopwatch's course, unless it has that one already, and gives its laps. */
    public Optional<Stopwatch.Laps> time(Optional<Stopwatch.Course> course) {
        if (course.isEmpty()) {
            stopwatch = null;
        } else if (stopwatch == null || !stopwatch.course().equals(course.get())) {
            stopwatch = new Stopwatch(course.get(), debugger.source());
            long recalled = history.lastCycle() - Math.round(SECONDS_RECALLED * machine.cyclesPerSecond());
            history.past().replay(Math.max(countedFrom, recalled), Long.MAX_VALUE, stopwatch);
        }
        return Optional.ofNullable(stopwatch).flatMap(Stopwatch::laps);
    }

    @Override
    public void stepped(Executed step) {
        if (!step.isNew()) {
            return;
        }
        if (step.moment() != nextMoment || wasPatched()) {
            resetAt(step.moment(), step.startCycle());
        }
        nextMoment++;
        profiler.stepped(step);
        if (stopwatch != null) {
            stopwatch.stepped(step);
        }
        if (step.endCycle() >= frameEnd) {
            finishFrame();
        }
    }

    @Override
    public void restarted() {
        resetAt(0, machine.cycles());
    }

    /** An edit of comments alone brings new source, and the same program. */
    private boolean wasPatched() {
        SourceMap before = source;
        source = debugger.version();
        return !before.equals(source)
                && !before.program()
                        .map(Build::segments)
                        .equals(source.program().map(Build::segments));
    }

    private void finishFrame() {
        long start = frameEnd - cyclesPerFrame;
        long busy = profiler.busy() - busyBeforeFrame;
        if (start >= countedFrom && (worst == null || busy > mostBusy || !isRemembered(worst))) {
            worst = frameAt(start);
            mostBusy = busy;
        }
        busyBeforeFrame = profiler.busy();
        frameEnd += cyclesPerFrame;
    }

    private boolean isRemembered(Frame frame) {
        return frame.start() >= history.firstCycle();
    }

    private Frame frameAt(long cycle) {
        Video video = machine.video().orElseThrow();
        Video.Beam beam = video.beam();
        long present = machine.cycles() - (long) beam.line() * video.cyclesPerLine() - beam.cycle();
        long ahead = Math.floorDiv(cycle - present, cyclesPerFrame);
        return new Frame(machine.frames() + ahead, present + ahead * cyclesPerFrame);
    }
}
