import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Path;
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

/** Times a PAL frame of each project that is named, under the debugger. docs/performance.md gives the command. */
public final class DebuggerSpeed {
    private static final ThreadMXBean CLOCK = ManagementFactory.getThreadMXBean();
    private static final int ROUNDS = 6;
    private static final int FRAMES = 300;
    private static final int FRAMES_A_PRESS = 12;

    public static void main(String[] projects) throws LaunchException {
        System.out.println("Microseconds of thread CPU time a frame");
        System.out.printf("%-12s %8s %8s %8s%n", "", "history", "+checks", "+profile");
        for (String project : projects) {
            Build build = new Assembler().build(BuildRequest.of(Path.of(project)));
            Debugger[] kinds = {debug(build, false, false), debug(build, true, false), debug(build, true, true)};
            long[] best = {Long.MAX_VALUE, Long.MAX_VALUE, Long.MAX_VALUE};
            for (int round = 0; round < ROUNDS; round++) {
                for (int kind = 0; kind < kinds.length; kind++) {
                    best[kind] = Math.min(best[kind], microsAFrame(kinds[kind]));
                }
            }
            System.out.printf("%-12s %8d %8d %8d%n", Path.of(project).getFileName(), best[0], best[1], best[2]);
        }
    }

    private static Debugger debug(Build build, boolean checks, boolean profile) throws LaunchException {
        Debugger debugger = Launch.of(new Program.Assembled(build), Hardware.DEFAULT).debug();
        if (checks) {
            debugger.history().attach(Checks.halting(debugger, check -> true));
        }
        if (profile) {
            debugger.history().attach(new Meter(debugger));
        }
        debugger.begin(Motion.RUN);
        return debugger;
    }

    private static long microsAFrame(Debugger debugger) {
        long start = CLOCK.getCurrentThreadCpuTime();
        for (int frame = 0; frame < FRAMES; frame++) {
            if (frame % FRAMES_A_PRESS == 0) {
                boolean down = frame / FRAMES_A_PRESS % 2 == 0;
                debugger.history().apply(new Input.Joystick(0, down ? Input.Joystick.FIRE : 0));
            }
            debugger.advance(Long.MAX_VALUE).ifPresent(halt -> {
                throw new IllegalStateException("the program halted: " + halt.reason());
            });
            debugger.machine().sound().ifPresent(Sound::takeSamples);
        }
        return (CLOCK.getCurrentThreadCpuTime() - start) / FRAMES / 1_000;
    }
}
