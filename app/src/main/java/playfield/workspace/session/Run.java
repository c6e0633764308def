package playfield.workspace.session;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import playfield.assembler.machine.Container;
import playfield.assembler.result.Build;
import playfield.emulator.input.Input;
import playfield.emulator.input.Key;
import playfield.emulator.machine.Machine;
import playfield.workspace.debug.Debugger;
import playfield.workspace.debug.Halt;
import playfield.workspace.debug.Motion;
import playfield.workspace.launch.Launch;
import playfield.workspace.launch.LaunchException;
import playfield.workspace.launch.Program;

/** One machine from power-on to power-off. It knows no thread and no clock. */
final class Run {
    /** A machine with no video has no frames, and is run in this many slices a second. */
    private static final int SLICES_A_SECOND = 50;

    private static final long NEVER = Long.MAX_VALUE;

    private final Versions versions;
    private final Debugger debugger;
    private final Machine machine;
    private final Influences influences;
    private @Nullable Halt halt;
    private EditedBreakpoints breakpoints = EditedBreakpoints.NONE;
    private boolean stepping;
    private long catchUpTo = NEVER;
    /** Where a catching up was bound that a check has stopped. */
    private long stillToReach = NEVER;

    private long returnedAt = NEVER;

    /** Boots a machine, and leaves it paused. */
    Run(Launch launch) throws LaunchException {
        debugger = launch.debug();
        machine = debugger.machine();
        versions = new Versions(launch, debugger);
        influences = new Influences(machine, debugger.history());
        settle();
    }

    Debugger debugger() {
        return debugger;
    }

    Machine machine() {
        return machine;
    }

    Program program() {
        return versions.current().program();
    }

    Influences influences() {
        return influences;
    }

    boolean isRunning() {
        return halt == null;
    }

    Status status() {
        return status(false);
    }

    Status status(boolean edited) {
        return new Status(
                Optional.of(versions.current()),
                Optional.ofNullable(halt),
                machine.cycles(),
                stepping,
                machine.cycles() >= returnedAt,
                influences.isReplaying() || isCatchingUp(),
                debugger.history().moment() < debugger.history().lastMoment(),
                edited,
                influences.isRestored());
    }

    void setBreakpoints(EditedBreakpoints wanted) {
        breakpoints = wanted;
        bindBreakpoints();
    }

    private void bindBreakpoints() {
        debugger.setBreakpoints(isCatchingUp() ? List.of() : breakpoints.in(program()));
    }

    void resume(Motion wanted) {
        if (halt != null) {
            stepping = wanted != Motion.RUN;
            debugger.begin(wanted);
            halt = null;
            if (wanted == Motion.RUN && stillToReach != NEVER) {
                catchUpTo(stillToReach);
            }
        }
    }

    /** Heads for somewhere, whether it was paused or running. */
    void runTo(Consumer<Debugger> beginning) {
        pause();
        stepping = true;
        beginning.accept(debugger);
        halt = null;
    }

    /** A disk or a cartridge starts at power-on, and its source says where the program does. */
    void headForEntry() {
        program()
                .source()
                .filter(build -> build.target().container() != Container.RAW)
                .map(Build::entry)
                .orElse(OptionalInt.empty())
                .ifPresent(entry -> {
                    if (machine.pc() != entry) {
                        runTo(it -> it.beginRunTo(address -> address == entry));
                    }
                });
    }

    /** Runs for so many cycles with no breakpoints, and pauses. */
    void catchUp(long cycles) {
        resume(Motion.RUN);
        catchUpTo(machine.cycles() + cycles);
    }

    private void catchUpTo(long cycle) {
        stepping = true;
        catchUpTo = cycle;
        bindBreakpoints();
    }

    boolean isCatchingUp() {
        return catchUpTo != NEVER;
    }

    void edit(Consumer<Machine> change) {
        debugger.history().edit(change);
        restateHalt();
    }

    /** A saved state has replaced the program, so after one no build can be patched in. */
    Update offer(Build edited, boolean mayPatch) {
        Update update = versions.offer(edited, mayPatch && !influences.isRestored());
        followVersion();
        return influences.isRestored() && update.outcome() == Update.Outcome.PATCHABLE
                ? new Update(Update.Outcome.NEEDS_RESTART, 0)
                : update;
    }

    private void followVersion() {
        if (versions.follow()) {
            bindBreakpoints();
            restateHalt();
        }
    }

    private void restateHalt() {
        if (halt != null) {
            halt = debugger.restate(halt);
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
            debugger.advance(Math.min(Math.min(end, catchUpTo), influences.nextCycle()))
                    .ifPresent(this::halted);
            if (machine.cycles() >= catchUpTo) {
                pause();
            }
            if (debugger.isSearching()) {
                // A long search of the past must leave room for a pause.
                return false;
            }
        }
        boolean finished = machine.frames() > frame || machine.cycles() >= end;
        if (finished) {
            influences.frameFinished();
            followVersion();
        }
        return finished;
    }

    private void halted(Halt at) {
        boolean returned = at.reason() == Halt.Reason.RETURNED;
        if (returned) {
            returnedAt = machine.cycles();
        }
        if (returned && machine.video().isPresent()) {
            // An Atari's screen stays, and its interrupts go on.
            stepping = isCatchingUp();
            debugger.begin(Motion.RUN);
        } else {
            stopAt(at);
        }
    }

    private void stopAt(Halt at) {
        halt = at;
        stillToReach = at.reason() == Halt.Reason.ALARM ? catchUpTo : NEVER;
        influences.flush();
        followVersion();
        if (isCatchingUp()) {
            catchUpTo = NEVER;
            bindBreakpoints();
        }
    }
}
