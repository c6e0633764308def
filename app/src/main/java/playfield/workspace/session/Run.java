package playfield.workspace.session;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import playfield.emulator.input.Input;
import playfield.emulator.input.Key;
import playfield.emulator.machine.Machine;
import playfield.workspace.debug.Debugger;
import playfield.workspace.debug.Halt;
import playfield.workspace.debug.Motion;
import playfield.workspace.launch.Launch;
import playfield.workspace.launch.LaunchException;

/** One machine from power-on to power-off. It knows no thread and no clock. */
final class Run {
    /** A machine with no video has no frames, and is run in this many slices a second. */
    private static final int SLICES_A_SECOND = 50;

    private static final long NEVER = Long.MAX_VALUE;

    private final Launch launch;
    private final Debugger debugger;
    private final Machine machine;
    private final Influences influences;
    private @Nullable Halt halt;
    private boolean stepping;
    private long returnedAt = NEVER;

    /** Boots a machine, and leaves it paused. */
    Run(Launch launch) throws LaunchException {
        this.launch = launch;
        debugger = launch.debug();
        machine = debugger.machine();
        influences = new Influences(machine, debugger.history());
        settle();
    }

    Debugger debugger() {
        return debugger;
    }

    Machine machine() {
        return machine;
    }

    Influences influences() {
        return influences;
    }

    boolean isRunning() {
        return halt == null;
    }

    Status status() {
        return new Status(
                Optional.of(launch),
                Optional.ofNullable(halt),
                machine.cycles(),
                stepping,
                machine.cycles() >= returnedAt,
                influences.isReplaying(),
                influences.isRestored());
    }

    void resume(Motion wanted) {
        if (halt != null) {
            stepping = wanted != Motion.RUN;
            debugger.begin(wanted);
            halt = null;
        }
    }

    void pause() {
        if (halt == null) {
            stopAt(debugger.pause());
        }
    }

    /** Pauses afresh wherever the machine now is, after something other than running has moved it. */
    void settle() {
        debugger.begin(Motion.RUN);
        stopAt(debugger.pause());
    }

    void goTo(long moment) {
        pause();
        debugger.history().goTo(moment);
        settle();
    }

    void input(Input input) {
        influences.offer(input);
        if (halt != null) {
            influences.flush();
        }
        if (input.equals(new Input.KeyChange(Key.RESET, true))) {
            returnedAt = NEVER;
            resume(Motion.RUN);
        }
    }

    void loadState(byte[] state) {
        influences.loadState(state);
        returnedAt = NEVER;
        boolean stayPaused = status().canResume();
        settle();
        if (!stayPaused) {
            resume(Motion.RUN);
        }
    }

    /** Runs to the end of the frame, and says whether it got there before something stopped it. */
    boolean runFrame() {

        long frame = machine.frames();
        long end = machine.video().isPresent()
                ? NEVER
                : machine.cycles() + Math.round(machine.cyclesPerSecond() / SLICES_A_SECOND);
        while (halt == null && machine.frames() == frame && machine.cycles() < end) {
            influences.applyDue();
            debugger.advance(Math.min(end, influences.nextCycle())).ifPresent(this::halted);
            if (debugger.isSearching()) {
                // A long search of the past must leave room for a pause.
                return false;
            }
        }
        boolean finished = machine.frames() > frame || machine.cycles() >= end;
        if (finished) {
            influences.frameFinished();
        }
        return finished;
    }

    private void halted(Halt at) {
        stopAt(at);
        if (at.reason() == Halt.Reason.RETURNED) {
            returnedAt = machine.cycles();
            // An Atari's screen stays, and its interrupts go on.
            machine.video().ifPresent(video -> resume(Motion.RUN));
        }
    }

    private void stopAt(Halt at) {
        halt = at;
        influences.flush();
    }
}
