package playfield.stress.window;

import java.lang.management.ManagementFactory;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Collectors;
import javafx.application.Platform;

/** Reports each different exception and stall once, with the steps that led to it. */
final class Watch {
    private static final int STEPS_SHOWN = 12;

    /** A stall is counted in the thread's own CPU time, or else so generously that a busy computer is not taken for one. */
    private static final long STALL_CPU_NANOS = TimeUnit.SECONDS.toNanos(2);

    private static final int STALL_SECONDS = 15;
    private static final int HANG_SECONDS = 60;

    private final Thread window;
    private final Deque<String> recentSteps = new ArrayDeque<>();
    private final Set<String> seen = new HashSet<>();

    Watch(Thread window) {
        this.window = window;
    }

    synchronized void note(String step) {
        recentSteps.add(step);
        if (recentSteps.size() > STEPS_SHOWN) {
            recentSteps.remove();
        }
    }

    synchronized int faults() {
        return seen.size();
    }

    void caught(Thread thread, Throwable fault) {
        String where = Arrays.stream(fault.getStackTrace()).limit(4).toList().toString();
        if (report(fault.getClass() + where, "exception in " + thread.getName())) {
            fault.printStackTrace(System.out);
        }
    }

    synchronized boolean report(String identity, String what) {
        boolean isNew = seen.add(identity);
        if (isNew) {
            System.out.println("FAULT: " + what + "\n  after " + String.join("; ", recentSteps));
        }
        return isNew;
    }

    /** Does work on the JavaFX thread, and ends the run if that thread never answers. */
    <T> T onWindow(Callable<T> work) throws InterruptedException {
        var task = new FutureTask<>(work);
        long cpuBefore = windowCpuNanos();
        boolean told = false;
        Platform.runLater(task);
        for (int waited = 1; waited <= HANG_SECONDS; waited++) {
            try {
                return task.get(1, TimeUnit.SECONDS);
            } catch (ExecutionException e) {
                throw new IllegalStateException("the driver failed", e);
            } catch (TimeoutException stalled) {
                if (!told && (waited >= STALL_SECONDS || windowCpuNanos() - cpuBefore > STALL_CPU_NANOS)) {
                    String stack = stacks(window.getName());
                    told = true;
                    report(stack, "the JavaFX thread has stalled for " + waited + " s\n" + stack);
                }
            }
        }
        throw hung("the JavaFX thread answers");
    }

    /** Waits for another thread to make a condition true, which is tested on the JavaFX thread. */
    void await(String what, Callable<Boolean> condition) throws InterruptedException {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(HANG_SECONDS);
        while (!onWindow(condition)) {
            if (System.nanoTime() > deadline) {
                throw hung(what);
            }
            Thread.sleep(100);
        }
    }

    private long windowCpuNanos() {
        return ManagementFactory.getThreadMXBean().getThreadCpuTime(window.getId());
    }

    private IllegalStateException hung(String what) {
        report(what, "never true: " + what + "\n" + stacks(""));
        return new IllegalStateException("the window hangs");
    }

    private static String stacks(String threadName) {
        return Arrays.stream(ManagementFactory.getThreadMXBean().dumpAllThreads(false, false))
                .filter(thread -> thread.getThreadName().startsWith(threadName))
                .map(thread -> Arrays.stream(thread.getStackTrace())
                        .map(frame -> "\n\tat " + frame)
                        .collect(Collectors.joining("", thread.getThreadName(), "")))
                .collect(Collectors.joining("\n"));
    }
}
