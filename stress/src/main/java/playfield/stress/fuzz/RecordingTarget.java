package playfield.stress.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import playfield.emulator.input.InputRecording;
import playfield.emulator.input.RecordingException;

/** Reads an input recording, and checks that it is the same when written and read again. */
final class RecordingTarget implements Target {
    private static final int PAL_FRAME = 312 * 114;

    @Override
    public List<byte[]> seeds() {
        return List.of("""
                playfield-input 1
                frame 100 tap start # begin
                frame 150 type "Ada\\n\\"1\\\\"
                cycle 300000 press shift+a
                cycle 400000 release shift+a
                frame 100000000000000 joystick 1 right fire
                frame 350 joystick 2 none
                frame 360 paddle 4 228 fire
                """.getBytes(UTF_8));
    }

    @Override
    public void read(byte[] input) {
        InputRecording recording;
        try {
            recording = InputRecording.parse(new String(input, UTF_8));
        } catch (RecordingException refused) {
            return;
        }
        Target.require(recording.byCycle(PAL_FRAME).stream().allMatch(entry -> entry.time() >= 0), "no time overflows");
        try {
            Target.require(InputRecording.parse(recording.text()).equals(recording), "it reads back the same");
        } catch (RecordingException e) {
            throw new AssertionError("what was written cannot be read", e);
        }
    }
}
