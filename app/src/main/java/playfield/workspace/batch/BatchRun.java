package playfield.workspace.batch;

import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import playfield.emulator.input.InputRecording;
import playfield.emulator.machine.InputReplay;
import playfield.emulator.machine.Machine;
import playfield.emulator.machine.Sound;
import playfield.emulator.machine.Stop;
import playfield.workspace.batch.Outcome.End;

/** Runs a booted machine as fast as it goes. */
public final class BatchRun {
    private final Machine machine;
    private @Nullable InputReplay replay;
    private @Nullable Consumer<short[]> listener;
    private long lastFrameAfterReturn = Long.MAX_VALUE;

    public BatchRun(Machine machine) {
        this.machine = machine;
    }

    /** Plays a recording, whose times count from now. */
    public void play(InputRecording recording) {
        replay = new InputReplay(recording, machine, machine.controls().orElseThrow());
    }

    /** Hands over the sound from now on, a frame at a time. */
    public void listen(Consumer<short[]> samples) {
        listener = samples;
        machine.sound().ifPresent(Sound::takeSamples);
    }

    /** Runs on; the limits and the outcome's counts are from now. */
    public Outcome run(Limits given) {
        Limits limits = given.bounded(machine.video().isPresent());
        long instructions = machine.instructions();
        long cycles = machine.cycles();
        long frames = machine.frames();
        limits.until().ifPresent(address -> machine.setBreakpoint(address, true));
        long start = System.nanoTime();
        End end = runTo(
                plus(frames, limits.frames().orElse(Long.MAX_VALUE)),
                plus(cycles, limits.cycles().orElse(Long.MAX_VALUE)));
        Duration time = Duration.ofNanos(System.nanoTime() - start);
        machine.clearBreakpoints();
        return new Outcome(
                end, machine.instructions() - instructions, machine.cycles() - cycles, machine.frames() - frames, time);
    }

    private static long plus(long start, long count) {
        return start + Math.min(count, Long.MAX_VALUE - start);
    }

    private End runTo(long lastFrame, long lastCycle) {
        while (machine.frames() < Math.min(lastFrame, lastFrameAfterReturn)) {
            Stop stop = runOnce(lastCycle);
            if (stop == Stop.BREAKPOINT) {
                return End.ARRIVED;
            } else if (stop == Stop.JAMMED) {
                return End.JAMMED;
            } else if (stop == Stop.PROGRAM_RETURNED) {
                // What the program left on the screen shows in the next whole frame.
                lastFrameAfterReturn = machine.video().isPresent() ? machine.frames() + 2 : 0;
            } else if (machine.cycles() >= lastCycle) {
                break;
            }
        }
        return lastFrameAfterReturn == Long.MAX_VALUE ? End.LIMIT : End.RETURNED;
    }

    private Stop runOnce(long lastCycle) {
        long until = lastCycle;
        if (replay != null) {
            replay.applyDue();
            until = Math.min(until, replay.nextCycle());
        }
        Stop stop = machine.runFrameUntil(until);
        Optional<Sound> sound = machine.sound();
        if (listener != null && sound.isPresent()) {
            listener.accept(sound.get().takeSamples());
        }
        return stop;
    }
}
