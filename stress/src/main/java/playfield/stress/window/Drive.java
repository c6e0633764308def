package playfield.stress.window;

import com.sun.management.OperatingSystemMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import javafx.application.Platform;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The run: a random user's steps at a set share of a core, with a look at the heap now and then. */
@Command(name = "stress/drive", mixinStandardHelpOptions = true, showDefaultValues = true)
public final class Drive implements Callable<Integer> {
    private static final int HEAP_SAMPLES = 10;

    /** How far the run may get ahead of its share, so that a machine is left to run for a while. */
    private static final double CPU_SECONDS_AHEAD = 3;

    @Option(names = "--seed", description = "Chooses the steps.")
    private long seed = 1;

    @Option(names = "--minutes", description = "How long to go on.")
    private double minutes = 2;

    @Option(names = "--cpu", description = "The most that it takes of one core, in percent.")
    private int cpuPercent = 100;

    private final long start = System.nanoTime();

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new Drive()).execute(arguments));
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        Path home = Files.createTempDirectory("playfield-drive");
        System.out.println("seed " + seed + ", files in " + home);

        var watch = new Watch(startToolkit());
        var random = new Random(seed);
        User user = CompletableFuture.supplyAsync(() -> new User(home, random, watch), Platform::runLater)
                .join();
        int steps = 0;
        int withMachine = 0;
        for (int sample = 1; sample <= HEAP_SAMPLES; sample++) {
            for (; seconds() < minutes * 60 * sample / HEAP_SAMPLES; steps++) {
                watch.note(watch.onWindow(user::step));
                withMachine += watch.onWindow(user::hasMachine) ? 1 : 0;
                Thread.sleep(random.nextInt(10) == 0 ? 400 : random.nextInt(40));
                keepPace(watch, user);
            }
            measure(watch, user, steps);
        }
        System.out.printf(
                "%d steps, %d with a machine on, %d faults, %.0f%% of a core%n",
                steps, withMachine, watch.faults(), 100 * cpuSeconds() / seconds());
        return watch.faults() == 0 ? 0 : 1;
    }

    private static Thread startToolkit() {
        var thread = new CompletableFuture<Thread>();
        Platform.setImplicitExit(false);
        Platform.startup(() -> thread.complete(Thread.currentThread()));
        return thread.join();
    }

    private void keepPace(Watch watch, User user) throws InterruptedException {
        if (cpuSeconds() - seconds() * cpuPercent / 100 > CPU_SECONDS_AHEAD) {
            watch.await("the machine pauses", user::pause);
            Thread.sleep(TimeUnit.SECONDS.toMillis(Math.round(CPU_SECONDS_AHEAD * 100 / cpuPercent)));
        }
    }

    /** History and undo rightly grow with use, so the figure to compare is the one with nothing open. */
    private void measure(Watch watch, User user, int steps) throws InterruptedException {
        watch.await("the machine pauses", user::pause);
        CompletableFuture<?> built = watch.onWindow(user::build);
        watch.await("the build ends", built::isDone);
        long inUse = megabytesAfterCollecting();
        watch.await("the project closes", user::closeAll);
        System.out.printf(
                "%5.0f s %7d steps   heap %3d MB, and %3d MB with nothing open   %d threads%n",
                seconds(), steps, inUse, megabytesAfterCollecting(), Thread.activeCount());
    }

    private static long megabytesAfterCollecting() throws InterruptedException {
        Thread.sleep(500);
        var memory = ManagementFactory.getMemoryMXBean();
        memory.gc();
        return memory.getHeapMemoryUsage().getUsed() >> 20;
    }

    private double seconds() {
        return (System.nanoTime() - start) / 1e9;
    }

    private static double cpuSeconds() {
        return ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getProcessCpuTime() / 1e9;
    }
}
