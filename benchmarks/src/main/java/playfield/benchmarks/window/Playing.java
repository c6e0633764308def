package playfield.benchmarks.window;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import javafx.application.Platform;
import playfield.emulator.input.Input;
import playfield.ui.frame.Workbench;
import playfield.ui.run.Runner;
import playfield.workspace.session.Session;
import playfield.workspace.session.SessionListener;
import playfield.workspace.session.Status;

/** Starts a game again and again, plays ten minutes of it in warp, and leaves it paused. It reads Linux's /proc. */
public final class Playing {
    private static final int STARTS = 21;
    private static final int FRAMES_IN_TEN_MINUTES = 30_000;
    private static final Duration SETTLING = Duration.ofSeconds(2);
    private static final Duration IDLING = Duration.ofSeconds(5);

    private final Workbench bench;
    private final Session session;

    private Playing(Workbench bench) {
        this.bench = bench;
        session = ((Runner) requireNonNull(bench.stage().getProperties().get(Runner.class))).session();
    }

    public static void main(String[] arguments) throws InterruptedException, IOException {
        Workbench bench = Probes.open(arguments);
        Playing playing = Probes.onWindow(() -> new Playing(bench));
        Thread.sleep(SETTLING.toMillis());
        List<Long> starts = playing.timeStarts();
        long history = playing.playTenMinutes();
        Probes.finish(
                starts.get(0) / 1e6,
                Probes.percentile(starts, 50),
                history / 1e6,
                peakResidentBytes() / 1e6,
                playing.percentOfCoreWhilePaused());
    }

    /** From the command, through a build and a boot, to the machine's being set going at the program's start. */
    private List<Long> timeStarts() throws InterruptedException {
        BlockingQueue<Long> started = new LinkedBlockingQueue<>();
        session.addListener(new SessionListener() {
            @Override
            public void changed(Status status) {
                if (status.isRunning()) {
                    started.add(System.nanoTime());
                }
            }
        });
        List<Long> times = new ArrayList<>();
        while (times.size() < STARTS) {
            Probes.awaitCommand(bench, "Run");
            started.clear();
            long pressed = System.nanoTime();
            Platform.runLater(() -> bench.commands().named("Run").run());
            times.add(started.take() - pressed);
            Thread.sleep(150);
            Probes.command(bench, "Stop");
            Thread.sleep(50);
        }
        return times;
    }

    /** Gives the bytes that history then holds. */
    private long playTenMinutes() throws InterruptedException {
        Probes.command(bench, "Run");
        Probes.awaitCommand(bench, "Pause");
        Probes.command(bench, "Warp");
        for (boolean down = true; frames() < FRAMES_IN_TEN_MINUTES; down = !down) {
            session.input(new Input.Joystick(0, down ? Input.Joystick.FIRE : 0));
            Thread.sleep(15);
        }
        Probes.command(bench, "Warp");
        Thread.sleep(SETTLING.toMillis());
        return session.query(debugger -> debugger.history().bytes()).join().orElseThrow();
    }

    private long frames() {
        return session.query(debugger ->
                        debugger.isHalted() ? null : debugger.machine().frames())
                .join()
                .orElseThrow(() -> new IllegalStateException("the game has stopped"));
    }

    private static long peakResidentBytes() throws IOException {
        String status = Files.readString(Path.of("/proc/self/status"));
        return Long.parseLong(status.replaceFirst("(?s).*VmHWM:\\s*(\\d+) kB.*", "$1")) * 1_024;
    }

    private double percentOfCoreWhilePaused() throws InterruptedException {
        Probes.command(bench, "Pause");
        Thread.sleep(SETTLING.toMillis());
        Duration before = processorTime();
        Thread.sleep(IDLING.toMillis());
        return 100.0 * processorTime().minus(before).toNanos() / IDLING.toNanos();
    }

    private static Duration processorTime() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
    }
}
