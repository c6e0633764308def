package playfield.workspace.session;

import java.util.Optional;
import playfield.workspace.debug.Halt;
import playfield.workspace.launch.Launch;

/**
 * What a session is doing.
 *
 * @param launch what is loaded, with the build that has been patched in; empty while the machine is off
 * @param halt empty while it runs
 * @param cycle when this came to be, which tells two stops at one place apart
 * @param stepping whether it was last set going by a step, which may take many frames
 * @param returned whether the program has returned, which an Atari outlives
 * @param replaying whether the input comes from a recording
 * @param inPast whether history goes on beyond this moment
 * @param edited whether this only tells of an edit or a patch: nothing has set the machine going or stopped it
 * @param restored whether a saved state has replaced what was launched
 */
public record Status(
        Optional<Launch> launch,
        Optional<Halt> halt,
        long cycle,
        boolean stepping,
        boolean returned,
        boolean replaying,
        boolean inPast,
        boolean edited,
        boolean restored) {
    public static final Status OFF =
            new Status(Optional.empty(), Optional.empty(), 0, false, false, false, false, false, false);

    public boolean isOn() {
        return launch.isPresent();
    }

    public boolean isRunning() {
        return isOn() && halt.isEmpty();
    }

    /** Whether it is paused with somewhere to go: not jammed, and not at the program's end. */
    public boolean canResume() {
        return halt.map(Halt::reason)
                .filter(reason -> reason != Halt.Reason.JAMMED && reason != Halt.Reason.RETURNED)
                .isPresent();
    }
}
