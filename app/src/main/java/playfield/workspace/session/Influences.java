package playfield.workspace.session;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import playfield.emulator.input.Input;
import playfield.emulator.input.InputRecording;
import playfield.emulator.input.Key;
import playfield.emulator.machine.InputReplay;
import playfield.emulator.machine.Machine;
import playfield.workspace.history.History;
import playfield.workspace.launch.LaunchException;

/** The one way by which input, Reset and saved states reach a machine. */
final class Influences {
    private final Machine machine;
    private final History history;
    private final InputQueue queue = new InputQueue(this::apply);
    private boolean restored;
    private @Nullable InputReplay replay;

    Influences(Machine machine, History history) {
        this.machine = machine;
        this.history = history;
    }

    /** Takes a person's input, unless a recording is still playing. */
    void offer(Input input) {
        if (machine.controls().isEmpty() || isReplaying()) {
            return;
        }
        if (replay != null) {
            replay = null;
            releaseAll();
        }
        queue.add(input);
    }

    /** Plays a recording into a machine that has not run yet. */
    void replay(InputRecording recording) throws LaunchException {
        if (machine.controls().isEmpty()) {
            throw new LaunchException("this machine has no controls to play a recording into");
        }
        replay = new InputReplay(recording, machine, history::apply);
    }

    boolean isRestored() {
        return restored;
    }

    boolean isReplaying() {
        return nextCycle() != Long.MAX_VALUE;
    }

    /** The cycle past which the machine must not run before {@link #applyDue} is called. */
    long nextCycle() {
        return replay == null ? Long.MAX_VALUE : replay.nextCycle();
    }

    void applyDue() {
        if (replay != null) {
            replay.applyDue();
        }
    }

    void frameFinished() {
        queue.frameFinished();
    }

    void flush() {
        queue.flush();
    }

    void loadState(byte[] state) {
        machine.loadState(state);
        history.restart();
        replay = null;
        restored = true;
        queue.flush();
        releaseAll();
    }

    /** All the input so far; empty once a loaded state has cut the run off from its start. */
    Optional<InputRecording> recording() {
        return restored ? Optional.empty() : Optional.of(history.recording());
    }

    /** What a state or a recording left held has no finger on it, and would stay down for good. */
    private void releaseAll() {
        for (Key key : Key.values()) {
            apply(new Input.KeyChange(key, false));
        }
        for (int port = 0; port < Input.Joystick.PORTS; port++) {
            apply(new Input.Joystick(port, 0));
        }
    }

    private void apply(Input input) {
        history.apply(input);
    }
}
