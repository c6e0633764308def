package playfield.workspace.batch;

import java.time.Duration;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import playfield.emulator.input.InputRecording;
import playfield.emulator.machine.InputReplay;
import playfield.emulator.machine.Machine;
import playfield.emulator.machine.Observer;
import playfield.emulator.machine.Sound;
import playfield.emulator.machine.Stop;
import playfield.workspace.batch.Outcome.End;
import playfield.workspace.history.Follower;
import playfield.workspace.history.Probe;
import playfield.workspace.launch.Launch;

/** Runs a booted machine as fast as it goes. */
public final class BatchRun {
    private final Machine machine;
    private @Nullable InputReplay replay;
    private @Nullable Consumer<short[]> listener;
    private @Nullable Follower follower;
    private BooleanSupplier isMeant = () -> true;
    private int until = -1;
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

    /** Tells a probe of every step from now on, which makes the run slower. */
    public void follow(Launch launch, Probe probe) {
        follower = new Follower(machine, launch.cpu(), launch.sourceMap().phaseAddress(), probe);
    }

    /** Lets the run pass the address that it is to stop at, unless a test holds there. */
    public void stopOnlyIf(BooleanSupplier test) {
        isMeant = test;
    }

    /** Tells an observer of everything from now on, beside any probe. */
    public void observe(Observer observer) {
        machine.setObserver(follower == null ? observer : new Both(follower.observer(), observer));
    }

    /** Runs on; the limits and the outcome's counts are from now. */
    public Outcome run(Limits given) {
        Limits limits = given.bounded(machine.video().isPresent());
        long instructions = machine.instructions();
        long cycles = machine.cycles();
        long frames = machine.frames();
        until = limits.until().orElse(-1);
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
            if (stop == Stop.BREAKPOINT && isMeant.getAsBoolean()) {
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
        long end = lastCycle;
        if (replay != null) {
            replay.applyDue();
            end = Math.min(end, replay.nextCycle());
        }
        Stop stop = follower == null ? machine.runFrameUntil(end) : stepFrameUntil(follower, end);
        Optional<Sound> sound = machine.sound();
        if (listener != null && sound.isPresent()) {
            listener.accept(sound.get().takeSamples());
        }
        return stop;
    }

    private Stop stepFrameUntil(Follower steps, long cycle) {
        long frame = machine.frames();
        while (machine.frames() == frame) {
            if (machine.pc() == until && isMeant.getAsBoolean()) {
                return Stop.BREAKPOINT;
            }
            Stop stop = machine.cycles() < cycle ? steps.step() : Stop.CYCLE_REACHED;
            if (stop != Stop.STEPPED && stop != Stop.INTERRUPTED) {
                return stop;
            }
        }
        return Stop.FRAME_END;
    }
}
