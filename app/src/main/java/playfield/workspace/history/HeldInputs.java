package playfield.workspace.history;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import playfield.emulator.input.Input;

/** Works out what a series of inputs leaves held down. */
final class HeldInputs {
    private HeldInputs() {}

    /** The inputs that let go of every key and joystick. */
    static List<Input> releases(Stream<@Nullable Input> inputs) {
        Set<Input> releases = new LinkedHashSet<>();
        inputs.forEach(input -> {
            Input release = null;
            if (input instanceof Input.KeyChange change) {
                release = new Input.KeyChange(change.key(), false);
            } else if (input instanceof Input.Joystick joystick) {
                release = new Input.Joystick(joystick.port(), 0);
            }
            if (release != null && release.equals(input)) {
                releases.remove(release);
            } else if (release != null) {
                releases.add(release);
            }
        });
        return List.copyOf(releases);
    }
}
