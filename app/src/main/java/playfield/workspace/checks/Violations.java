package playfield.workspace.checks;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import playfield.assembler.result.Emitted;
import playfield.assembler.result.Location;
import playfield.workspace.history.Executed;

/** What a run has found. A statement is blamed once for each check, and again whenever that same step is replayed. */
final class Violations {
    private record Site(Check check, Location location) {}

    private final Map<Site, Violation> found = new LinkedHashMap<>();
    private final Consumer<Violation> listener;
    private long latest = -1;

    Violations(Consumer<Violation> listener) {
        this.listener = listener;
    }

    List<Violation> all() {
        return List.copyOf(found.values());
    }

    void add(Check check, Executed step, Emitted culprit, Supplier<String> message, Violation.Note... notes) {
        Violation first = found.computeIfAbsent(
                new Site(check, culprit.location()),
                site -> Violation.of(check, culprit, message.get(), List.of(notes), step.moment()));
        if (first.moment() == step.moment()) {
            latest = Math.max(latest, step.moment());
            listener.accept(first);
        }
    }

    /** Forgets what was found in a future that is being replaced. */
    void forgetFrom(long moment) {
        if (moment <= latest) {
            found.values().removeIf(violation -> violation.moment() >= moment);
            latest = moment - 1;
        }
    }
}
