package playfield.workspace.session;

import java.util.ArrayDeque;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Queue;
import java.util.function.Consumer;
import playfield.emulator.input.Input;
import playfield.emulator.input.Key;

/**
 * Spaces a person's inputs so that a program sees each one. A quick tap can start and end between two frames, and the
 * keyboard reads only one key at a time.
 */
final class InputQueue {
    private static final int KEY_HELD_FRAMES = 2;

    /** The OS takes a key that comes back within three frames of its release for a bounce. */
    private static final int SAME_KEY_FRAMES = 4;

    private final Consumer<Input> machine;
    private final Map<String, Lane> lanes = new LinkedHashMap<>();
    private final Map<Key, Long> pressableAt = new EnumMap<>(Key.class);
    private long frame;

    /** The inputs of one control, which wait for each other and for no others. */
    private static final class Lane {
        final Queue<Input> waiting = new ArrayDeque<>();
        long freeAt;
    }

    InputQueue(Consumer<Input> machine) {
        this.machine = machine;
    }

    void add(Input input) {
        Lane lane = lanes.computeIfAbsent(controlOf(input), control -> new Lane());
        lane.waiting.add(input);
        pass(lane);
    }

    void frameFinished() {
        frame++;
        lanes.values().forEach(this::pass);
    }

    /** Passes on everything now, as a paused machine has no frames to wait for. */
    void flush() {
        for (Lane lane : lanes.values()) {
            lane.waiting.forEach(machine);
            lane.waiting.clear();
        }
    }

    private void pass(Lane lane) {
        while (!lane.waiting.isEmpty() && lane.freeAt <= frame && !wouldBounce(lane.waiting.element())) {
            Input input = lane.waiting.remove();
            machine.accept(input);
            lane.freeAt = frame + framesToLast(input);
            if (input instanceof Input.KeyChange change && !change.down() && isScanned(change.key())) {
                pressableAt.put(change.key(), frame + SAME_KEY_FRAMES);
            }
        }
    }

    private boolean wouldBounce(Input input) {
        return input instanceof Input.KeyChange change
                && change.down()
                && frame < pressableAt.getOrDefault(change.key(), frame);
    }

    private static int framesToLast(Input input) {
        if (!(input instanceof Input.KeyChange change)) {
            return input instanceof Input.Paddle ? 0 : 1;
        }
        if (change.key() == Key.SHIFT || change.key() == Key.CONTROL) {
            return 0;
        }
        return change.down() ? KEY_HELD_FRAMES : 1;
    }

    private static String controlOf(Input input) {
        if (input instanceof Input.KeyChange change) {
            Key key = change.key();
            return isScanned(key) || key == Key.SHIFT || key == Key.CONTROL ? "keyboard" : key.label();
        }
        return input instanceof Input.Joystick joystick ? "joystick " + joystick.port() : "paddles";
    }

    private static boolean isScanned(Key key) {
        return key.code() >= 0;
    }
}
