package playfield.emulator.machine;

import java.util.List;
import playfield.emulator.input.InputRecording;
import playfield.emulator.input.InputRecording.Entry;

/** Plays a recording into a machine: run to {@link #nextCycle} at most, call {@link #applyDue}, and repeat. */
public final class InputReplay {
    private final Machine machine;
    private final Controls controls;
    private final List<Entry> entries;
    private final long origin;
    private int next;

    /** Starts the recording at the machine's present cycle. The machine must have video. */
    public InputReplay(InputRecording recording, Machine machine, Controls controls) {
        Video video = machine.video().orElseThrow();
        this.machine = machine;
        this.controls = controls;
        entries = recording.byCycle(video.linesPerFrame() * video.cyclesPerLine());
        origin = machine.cycles();
    }

    /** When the next input is due, or {@code Long.MAX_VALUE} after the last. */
    public long nextCycle() {
        return next < entries.size() ? origin + entries.get(next).time() : Long.MAX_VALUE;
    }

    public void applyDue() {
        while (nextCycle() <= machine.cycles()) {
            controls.apply(entries.get(next++).input());
        }
    }
}
