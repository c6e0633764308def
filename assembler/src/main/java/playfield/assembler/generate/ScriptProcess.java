package playfield.assembler.generate;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import playfield.assembler.finding.Code;

/**
 * A second JVM that runs scripts, one after another. Only a heap of its own can bound a script's memory, and only a
 * process can be stopped wherever it is. It is started for the first script, and ends with this one.
 */
final class ScriptProcess {
    private static final int HEAP_MEGABYTES = 192;

    /** For what counting statements misses, such as one regular expression that never ends. */
    private static final Duration TIME_LIMIT = Duration.ofSeconds(60);

    /** A new process takes about so long to be of use, so an unwanted script gets that time to end by itself. */
    private static final Duration GRACE = Duration.ofSeconds(2);

    private static final int POLL_MILLIS = 20;

    /** What a JVM exits with under {@code ExitOnOutOfMemoryError}. */
    private static final int OUT_OF_MEMORY = 3;

    private static final BlockingQueue<ScriptProcess> IDLE = new LinkedBlockingQueue<>(1);

    private final Process process;
    private final Wire wire;

    private ScriptProcess() throws IOException {
        var builder = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx" + HEAP_MEGABYTES + "m",
                "-XX:+ExitOnOutOfMemoryError",
                "-XX:+UseSerialGC",
                "-XX:+DisplayVMOutputToStderr",
                "-Xlog:disable",
                "-Duser.language=en",
                "-Duser.country=US",
                ScriptHost.class.getName());
        builder.environment().keySet().removeAll(Set.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        builder.environment().put("CLASSPATH", System.getProperty("java.class.path"));
        process = builder.redirectError(ProcessBuilder.Redirect.DISCARD).start();
        wire = new Wire(process.getInputStream(), process.getOutputStream());
    }

    static Outcome run(Script script, Function<Path, Scripts.Reading> files, BooleanSupplier cancelled) {
        return run(script, files, cancelled, TIME_LIMIT);
    }

    static Outcome run(
            Script script, Function<Path, Scripts.Reading> files, BooleanSupplier cancelled, Duration timeLimit) {
        try {
            ScriptProcess idle = IDLE.poll();
            ScriptProcess runner = idle != null && idle.process.isAlive() ? idle : new ScriptProcess();
            return runner.await(runner.start(script, files), cancelled, timeLimit);
        } catch (IOException e) {
            return Outcome.refused(Code.SCRIPT_FAILED, "Java could not be started for the script: " + e.getMessage());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
    }

    private Future<Outcome> start(Script script, Function<Path, Scripts.Reading> files) {
        var task = new FutureTask<>(() -> wire.ask(script, files));
        var thread = new Thread(task, "playfield-script");
        thread.setDaemon(true);
        thread.start();
        return task;
    }

    private Outcome await(Future<Outcome> task, BooleanSupplier cancelled, Duration timeLimit)
            throws InterruptedException {
        boolean isKept = false;
        try {
            for (Duration spent = Duration.ZERO; spent.compareTo(timeLimit) < 0; ) {
                try {
                    Outcome outcome = task.get(POLL_MILLIS, TimeUnit.MILLISECONDS);
                    isKept = IDLE.offer(this);
                    return outcome;
                } catch (TimeoutException running) {
                    spent = spent.plusMillis(POLL_MILLIS);
                    if (spent.compareTo(GRACE) > 0 && cancelled.getAsBoolean()) {
                        throw new CancellationException();
                    }
                }
            }
            return overBudget(timeLimit.toSeconds() + " seconds");
        } catch (ExecutionException broken) {
            return process.waitFor(GRACE.toSeconds(), TimeUnit.SECONDS) && process.exitValue() == OUT_OF_MEMORY
                    ? overBudget(HEAP_MEGABYTES + " MB of memory")
                    : Outcome.refused(Code.SCRIPT_FAILED, "the process that ran the script ended without a result");
        } finally {
            if (!isKept) {
                process.destroyForcibly().waitFor();
            }
        }
    }

    static Outcome overBudget(String budget) {
        return Outcome.refused(Code.SCRIPT_OVER_BUDGET, "the script was stopped, as it took more than " + budget);
    }
}
