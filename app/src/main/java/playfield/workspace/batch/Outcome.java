package playfield.workspace.batch;

import java.time.Duration;

/** How a run ended, and how much it did. */
public record Outcome(End end, long instructions, long cycles, long frames, Duration time) {
    public enum End {
        LIMIT,
        /** The address of {@link Limits#until} is next. */
        ARRIVED,
        RETURNED,
        JAMMED
    }

    public double framesPerSecond() {
        return frames == 0 ? 0 : frames * 1e9 / time.toNanos();
    }
}
