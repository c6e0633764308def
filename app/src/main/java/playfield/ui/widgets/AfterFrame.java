package playfield.ui.widgets;

import javafx.animation.AnimationTimer;
import javafx.application.Platform;

/** Runs an action once the coming frame is laid out, however often it is started before then. */
public final class AfterFrame extends AnimationTimer {
    private final Runnable action;

    public AfterFrame(Runnable action) {
        this.action = action;
    }

    @Override
    public void handle(long now) {
        stop();
        Platform.runLater(action);
    }
}
