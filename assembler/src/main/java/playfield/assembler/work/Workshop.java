package playfield.assembler.work;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Remembers the results of slow jobs from one build to the next, and may do those jobs in the background. */
public final class Workshop {
    /** How much is kept of results that the last build had no use for, so that an undo finds them. */
    private static final int SPARE_WEIGHT = 32 << 20;

    private static final int LEAST_WEIGHT = 16 << 10;

    private final @Nullable Executor background;
    private final Runnable whenDone;
    private final Map<Object, Kept> kept = new LinkedHashMap<>(16, 0.75f, true);
    private Map<Object, Job<?>> wanted = new LinkedHashMap<>();
    private boolean isWorking;

    private record Kept(Object result, int weight) {}

    /** A job's own fault, which the build that asks for the result throws. */
    private record Fault(Throwable cause) {}

    /** Each build does its jobs itself. */
    public Workshop() {
        background = null;
        whenDone = () -> {};
    }

    /**
     * A build leaves its jobs to an executor, and is provisional.
     *
     * @param whenDone called there when another build would find the results
     */
    public Workshop(Executor background, Runnable whenDone) {
        this.background = background;
        this.whenDone = whenDone;
    }

    /** Starts one build's use of the workshop. */
    public Work open(BooleanSupplier cancelled) {
        return new Work(this, background != null, cancelled);
    }

    /** Gives up the jobs that are waiting or running. */
    public synchronized void abandon() {
        wanted = new LinkedHashMap<>();
    }

    synchronized <T> Optional<T> find(Job<T> job) {
        Kept found = kept.get(job.key());
        if (found != null && found.result instanceof Fault fault) {
            throw new IllegalStateException(fault.cause);
        }
        return Optional.ofNullable(found).map(it -> job.type().cast(it.result));
    }

    synchronized void keep(Job<?> job, Object result) {
        kept.put(job.key(), new Kept(result, Math.max(LEAST_WEIGHT, job.weight())));
    }

    /** Ends a build. A job that it left again goes on undisturbed, and one that it no longer wants is cancelled. */
    synchronized void close(Set<Object> used, Map<Object, Job<?>> left) {
        forgetAllBut(used);
        wanted = new LinkedHashMap<>(left);
        if (background != null && !isWorking && !wanted.isEmpty()) {
            isWorking = true;
            background.execute(this::workOff);
        }
    }

    private void forgetAllBut(Set<Object> used) {
        List<Object> forgotten = new ArrayList<>();
        List<Map.Entry<Object, Kept>> entries = new ArrayList<>(kept.entrySet());
        long weight = 0;
        for (int i = entries.size() - 1; i >= 0; i--) {
            if (!used.contains(entries.get(i).getKey())) {
                weight += entries.get(i).getValue().weight;
                if (weight > SPARE_WEIGHT) {
                    forgotten.add(entries.get(i).getKey());
                }
            }
        }
        for (Object key : forgotten) {
            kept.remove(key);
        }
    }

    private void workOff() {
        for (Job<?> job = next(); job != null; job = next()) {
            attempt(job);
        }
        whenDone.run();
    }

    private void attempt(Job<?> job) {
        try {
            keep(job, job.work().apply(() -> !isWanted(job)));
        } catch (CancellationException unwanted) {
            // If a later build has asked for it again, it is still on the list.
        } catch (RuntimeException | VirtualMachineError fault) {
            keep(job, new Fault(fault));
        }
    }

    private synchronized @Nullable Job<?> next() {
        wanted.keySet().removeIf(kept::containsKey);
        isWorking = !wanted.isEmpty();
        return isWorking ? wanted.values().iterator().next() : null;
    }

    private synchronized boolean isWanted(Job<?> job) {
        return wanted.containsKey(job.key());
    }
}
