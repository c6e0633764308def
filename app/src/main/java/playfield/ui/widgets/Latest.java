package playfield.ui.widgets;

import java.util.concurrent.Executor;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;

/** Works things out off the window's thread, where only the answer to the newest question matters. */
public final class Latest {
    private final Executor worker;
    private final Executor window;
    private final AtomicLong newest = new AtomicLong();

    public Latest() {
        this(ForkJoinPool.commonPool(), Platform::runLater);
    }

    public Latest(Executor worker, Executor window) {
        this.worker = worker;
        this.window = window;
    }

    /** Hands the work's result to {@code done} on the window's thread, unless more work is asked for first. */
    public <T> void compute(Supplier<T> work, Consumer<T> done) {
        long ticket = newest.incrementAndGet();
        worker.execute(() -> {
            if (ticket == newest.get()) {
                T result = work.get();
                window.execute(() -> {
                    if (ticket == newest.get()) {
                        done.accept(result);
                    }
                });
            }
        });
    }
}
