package playfield.assembler.work;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;

/** One build's slow jobs. */
public final class Work {
    private final Workshop workshop;
    private final boolean defers;
    private final BooleanSupplier cancelled;
    private final Set<Object> used = new HashSet<>();
    private final Map<Object, Job<?>> left = new LinkedHashMap<>();

    Work(Workshop workshop, boolean defers, BooleanSupplier cancelled) {
        this.workshop = workshop;
        this.defers = defers;
        this.cancelled = cancelled;
    }

    /** The result of a job that is quick enough to wait for. */
    public <T> T now(Job<T> job) {
        used.add(job.key());
        Optional<T> found = workshop.find(job);
        if (found.isPresent()) {
            return found.get();
        }
        T result = job.work().apply(cancelled);
        workshop.keep(job, result);
        return result;
    }

    /** The result of a job; empty if it is left to the background, and the build must make do without it. */
    public <T> Optional<T> whenReady(Job<T> job) {
        if (defers && workshop.find(job).isEmpty()) {
            used.add(job.key());
            left.put(job.key(), job);
            return Optional.empty();
        }
        return Optional.of(now(job));
    }

    /** Whether the build has had to make do without some result. */
    public boolean isProvisional() {
        return !left.isEmpty();
    }

    /** Ends the build, and starts the jobs that it left. */
    public void close() {
        workshop.close(used, left);
    }
}
