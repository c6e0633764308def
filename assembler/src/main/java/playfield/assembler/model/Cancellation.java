package playfield.assembler.model;

import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;

/** Lets a long pass give up when its build is no longer wanted. */
public record Cancellation(BooleanSupplier cancelled) {
    /**
     * Gives up if asked to.
     *
     * @throws CancellationException if the build has been cancelled
     */
    public void check() {
        if (cancelled.getAsBoolean()) {
            throw new CancellationException();
        }
    }
}
