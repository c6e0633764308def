package playfield.workspace.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import playfield.emulator.input.Input;
import playfield.emulator.input.Key;

class InputQueueTest {
    private final List<Integer> frames = new ArrayList<>();
    private int frame;
    private final InputQueue queue = new InputQueue(input -> frames.add(frame));

    @Test
    void quickTapsAreHeldAndADoubledLetterOutwaitsTheDebounce() {
        tap(Key.A);
        tap(Key.L);
        tap(Key.L);
        runFrames();
        assertThat(frames).containsExactly(0, 2, 3, 5, 9, 11);
    }

    @Test
    void theJoystickDoesNotWaitForTheKeyboard() {
        tap(Key.A);
        queue.add(new Input.Joystick(0, Input.Joystick.FIRE));
        queue.add(new Input.Joystick(0, 0));
        runFrames();
        assertThat(frames).containsExactly(0, 0, 1, 2);
    }

    @Test
    void flushingLeavesNoKeyDown() {
        tap(Key.START);
        queue.flush();
        runFrames();
        assertThat(frames).containsExactly(0, 0);
    }

    private void tap(Key key) {
        queue.add(new Input.KeyChange(key, true));
        queue.add(new Input.KeyChange(key, false));
    }

    private void runFrames() {
        for (frame = 1; frame < 20; frame++) {
            queue.frameFinished();
        }
    }
}
