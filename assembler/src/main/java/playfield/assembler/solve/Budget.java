package playfield.assembler.solve;

import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Counts steps, each a look at one item, so that the answer is the same on every computer. */
final class Budget {
    private final BooleanSupplier cancelled;
    private final @Nullable Budget whole;
    private long left;

    Budget(long steps, BooleanSupplier cancelled) {
        this(steps, cancelled, null);
    }

    private Budget(long steps, BooleanSupplier cancelled, @Nullable Budget whole) {
        this.left = steps;
        this.cancelled = cancelled;
        this.whole = whole;
    }

    /** A share of what is left, so that one hard question does not take it all. */
    Budget share(int parts) {
        return new Budget(left / parts, cancelled, this);
    }

    void spend(long steps) {
        left -= steps;
        if (whole != null) {
            whole.spend(steps);
        }
    }

    /** Throws {@code CancellationException} if the answer is no longer wanted. */
    boolean isSpent() {
        if (cancelled.getAsBoolean()) {
            throw new CancellationException();
        }
        return left <= 0;
    }
}
