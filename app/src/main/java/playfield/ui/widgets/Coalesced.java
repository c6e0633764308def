package playfield.ui.widgets;

import java.util.concurrent.atomic.AtomicBoolean;
import javafx.application.Platform;

/** Runs an action once on the JavaFX thread, however often it is asked for before then, and from whatever thread. */
public final class Coalesced {
    private final AtomicBoolean pending = new AtomicBoolean();
    private final Runnable action;

    public Coalesced(Runnable action) {
        this.action = action;
    }

    public void request() {
        if (pending.compareAndSet(false, true)) {
            Platform.runLater(() -> {
                pending.set(false);
                action.run();
            });
        }
    }
}
