package playfield.ui.widgets;

import java.io.IOException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import javafx.application.Platform;
import playfield.workspace.files.FileProblems;

/** A thread for slow work, whose jobs run in the order given and report back on the JavaFX thread. */
public final class Background {
    private final ExecutorService thread;

    public Background(String name) {
        thread = Executors.newSingleThreadExecutor(job -> {
            var worker = new Thread(job, name);
            worker.setDaemon(true);
            return worker;
        });
    }

    /** Work that gives a result. */
    public interface Work<T> {
        T call() throws IOException;
    }

    /** Work that gives nothing back. */
    public interface Job {
        void run() throws IOException;
    }

    /** Runs work, and then {@code done} with its result or {@code failed} with a few words on the cause. */
    public <T> void call(Work<T> work, Consumer<T> done, Consumer<String> failed) {
        if (thread.isShutdown()) {
            return;
        }
        thread.execute(() -> {
            try {
                T result = work.call();
                Platform.runLater(() -> done.accept(result));
            } catch (IOException e) {
                Platform.runLater(() -> failed.accept(FileProblems.cause(e)));
            }
        });
    }

    /** Like {@link #call}, on a thread that serves this work alone. */
    public static <T> void callAlone(String name, Work<T> work, Consumer<T> done, Consumer<String> failed) {
        var own = new Background(name);
        own.call(work, done, failed);
        own.thread.shutdown();
    }

    public void run(Job job, Runnable done, Consumer<String> failed) {
        call(
                () -> {
                    job.run();
                    return true;
                },
                result -> done.run(),
                failed);
    }

    /** Drops the jobs that have not begun. */
    public void stop() {
        thread.shutdownNow();
    }

    /** Waits for the jobs already given, so that leaving the program cuts no save short. */
    public void finish() {
        thread.shutdown();
        try {
            thread.awaitTermination(10, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
