package playfield.benchmarks.jmh;

import java.util.Optional;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import playfield.workspace.debug.Halt;
import playfield.workspace.debug.Motion;
import playfield.workspace.history.History;
import playfield.workspace.launch.LaunchException;

/** A step back from a random moment in a minute of play. */
@State(Scope.Thread)
@BenchmarkMode(Mode.SingleShotTime)
@Warmup(iterations = 20)
@Measurement(iterations = 100)
public class SteppingBack {
    private static final int FRAMES_A_MINUTE = 3_000;

    private final Debugging game = new Debugging();
    private final Random random = new Random(1);

    @Param("")
    public String project = "";

    @Setup
    public void play() throws LaunchException {
        game.project = project;
        game.start();
        game.play(FRAMES_A_MINUTE);
        game.debugger().pause();
    }

    @Setup(Level.Iteration)
    public void travel() {
        History history = game.debugger().history();
        history.goTo(random.nextLong(history.firstMoment() + 1, history.lastMoment()));
        game.debugger().pause();
    }

    @Benchmark
    public Halt step() {
        game.debugger().begin(Motion.STEP_BACK);
        Optional<Halt> halt = Optional.empty();
        while (halt.isEmpty()) {
            halt = game.debugger().advance(Long.MAX_VALUE);
        }
        return halt.get();
    }
}
