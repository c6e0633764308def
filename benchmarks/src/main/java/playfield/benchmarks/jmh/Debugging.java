package playfield.benchmarks.jmh;

import java.nio.file.Path;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import playfield.assembler.Assembler;
import playfield.assembler.BuildRequest;
import playfield.assembler.result.Build;
import playfield.emulator.input.Input;
import playfield.emulator.machine.Sound;
import playfield.workspace.checks.Checks;
import playfield.workspace.debug.Debugger;
import playfield.workspace.debug.Motion;
import playfield.workspace.launch.Hardware;
import playfield.workspace.launch.Launch;
import playfield.workspace.launch.LaunchException;
import playfield.workspace.launch.Program;
import playfield.workspace.profile.Meter;

/** A project as the window runs it: with history, the checks and the profile, and someone at the joystick. */
@SuppressWarnings("NullAway.Init") // JMH calls the set-up methods.
@State(Scope.Thread)
@BenchmarkMode(Mode.SingleShotTime)
public class Debugging {
    public static final int FRAMES = 300;

    private static final int FRAMES_A_PRESS = 12;

    @Param("")
    public String project = "";

    private Debugger debugger;

    @Setup
    public void start() throws LaunchException {
        Build build = new Assembler().build(BuildRequest.of(Path.of(project)));
        debugger = Launch.of(new Program.Assembled(build), Hardware.DEFAULT).debug();
        debugger.history().attach(Checks.halting(debugger, check -> true));
        debugger.history().attach(new Meter(debugger));
        debugger.begin(Motion.RUN);
    }

    @Benchmark
    @Warmup(iterations = 7)
    @Measurement(iterations = 5)
    public void frames() {
        play(FRAMES);
    }

    void play(int frames) {
        for (int frame = 0; frame < frames; frame++) {
            if (frame % FRAMES_A_PRESS == 0) {
                boolean down = frame / FRAMES_A_PRESS % 2 == 0;
                debugger.history().apply(new Input.Joystick(0, down ? Input.Joystick.FIRE : 0));
            }
            debugger.advance(Long.MAX_VALUE).ifPresent(halt -> {
                throw new IllegalStateException(project + " halted: " + halt.reason());
            });
            debugger.machine().sound().ifPresent(Sound::takeSamples);
        }
    }

    Debugger debugger() {
        return debugger;
    }
}
