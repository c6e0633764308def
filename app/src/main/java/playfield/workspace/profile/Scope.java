package playfield.workspace.profile;

import java.util.Optional;

/** The stretch of time that is measured. */
public enum Scope {
    WHOLE_RUN("Whole run"),
    LAST_FRAME("Last frame"),
    WORST_FRAME("Worst frame");

    private final String title;

    Scope(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    /** Its frame; empty for the whole run, and while there is no whole frame. */
    public Optional<Meter.Frame> frameIn(Meter meter) {
        return switch (this) {
            case WHOLE_RUN -> Optional.empty();
            case LAST_FRAME -> meter.lastFrame();
            case WORST_FRAME -> meter.worstFrame();
        };
    }
}
