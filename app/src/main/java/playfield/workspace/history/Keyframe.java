package playfield.workspace.history;

import org.jspecify.annotations.Nullable;
import playfield.emulator.state.PackedSnapshot;

/**
 * A moment from which a stretch of history can be run again.
 *
 * @param changes how many of the log's changes had been made
 */
record Keyframe(
        long moment,
        long cycle,
        int changes,
        CallStack.@Nullable Frame calls,
        PackedSnapshot machine,
        PackedSnapshot probes) {}
