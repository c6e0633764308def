package playfield.benchmarks.jmh;

import java.nio.file.Path;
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
import org.openjdk.jmh.infra.Blackhole;
import playfield.emulator.machine.Machine;
import playfield.emulator.machine.Sound;
import playfield.emulator.machine.Stop;
import playfield.emulator.machine.Video;
import playfield.workspace.launch.Hardware;
import playfield.workspace.launch.Launch;
import playfield.workspace.launch.LaunchException;
import playfield.workspace.launch.Program;

/** The same frames of a program as the peer runs, each with its picture and sound taken. */
@SuppressWarnings("NullAway.Init") // JMH calls the set-up methods.
@State(Scope.Thread)
@BenchmarkMode(Mode.SingleShotTime)
@Warmup(iterations = 12)
@Measurement(iterations = Emulation.ROUNDS)
public class Emulation {
    public static final int ROUNDS = 3;
    public static final int FIRST_FRAME = 300;
    public static final int FRAMES = 1_000;

    @Param("")
    public String program = "";

    private Machine machine;

    @Setup(Level.Iteration)
    public void boot() throws LaunchException {
        machine = Launch.of(Program.open(Path.of(program)), Hardware.DEFAULT).boot();
        while (machine.frames() < FIRST_FRAME) {
            runFrame();
        }
    }

    @Benchmark
    public void frames(Blackhole shown) {
        Video video = machine.video().orElseThrow();
        var pixels = new byte[video.width() * video.height()];
        long last = machine.frames() + FRAMES;
        while (machine.frames() < last) {
            shown.consume(runFrame());
            video.copyFrame(pixels);
            shown.consume(pixels);
        }
    }

    private short[] runFrame() {
        if (machine.runFrame() == Stop.JAMMED) {
            throw new IllegalStateException(program + " jams the CPU");
        }
        return machine.sound().map(Sound::takeSamples).orElseThrow();
    }
}
