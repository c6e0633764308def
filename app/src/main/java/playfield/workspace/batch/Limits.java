package playfield.workspace.batch;

import java.util.OptionalInt;
import java.util.OptionalLong;

/**
 * When a run ends: at whichever comes first.
 *
 * @param until the address before whose instruction it stops
 */
public record Limits(OptionalLong frames, OptionalLong cycles, OptionalInt until) {
    private static final long USUAL_FRAMES = 3_000;
    private static final long USUAL_CYCLES = 200_000_000;

    public static Limits ofFrames(long frames) {
        return new Limits(OptionalLong.of(frames), OptionalLong.empty(), OptionalInt.empty());
    }

    /** The same, but never endless. */
    Limits bounded(boolean hasFrames) {
        if (frames.isPresent() || cycles.isPresent()) {
            return this;
        }
        return hasFrames
                ? new Limits(OptionalLong.of(USUAL_FRAMES), cycles, until)
                : new Limits(frames, OptionalLong.of(USUAL_CYCLES), until);
    }
}
