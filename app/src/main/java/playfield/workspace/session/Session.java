package playfield.workspace.session;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import playfield.assembler.result.Build;
import playfield.emulator.input.Input;
import playfield.emulator.input.InputRecording;
import playfield.workspace.debug.Breakpoint;
import playfield.workspace.debug.Debugger;
import playfield.workspace.debug.Motion;
import playfield.workspace.debug.SourceLine;
import playfield.workspace.debug.SourceMap;
import playfield.workspace.expression.Expression;
import playfield.workspace.expression.Renames;
import playfield.workspace.fault.Unexpected;
import playfield.workspace.history.History;
import playfield.workspace.history.Probe;
import playfield.workspace.inspect.Edits;
import playfield.workspace.launch.Launch;
import playfield.workspace.launch.LaunchException;

/**
 * The thread that owns the machine. It outlives each run, and so do its listeners and settings. Any thread may give it
 * commands, which are carried out in order, between frames. One that needs a machine does nothing while there is none.
 */
public final class Session implements AutoCloseable {
    private final BlockingQueue<Runnable> commands = new LinkedBlockingQueue<>();
    private final List<SessionListener> listeners = new CopyOnWriteArrayList<>();
    private final List<Function<Debugger, ? extends Probe>> probeMakers = new CopyOnWriteArrayList<>();
    private final AtomicLong journeys = new AtomicLong();
    private final Engine engine;
    private final Thread thread = new Thread(this::serve, "playfield-machine");

    /** Starts the thread, which asks for a sound device when a machine with sound first needs one. */
    public Session(Supplier<Optional<SoundDevice>> soundDevices) {
        engine = new Engine(listeners, new Speaker(soundDevices));
        thread.setDaemon(true);
        thread.start();
    }

    public void addListener(SessionListener listener) {
        listeners.add(listener);
    }

    /** Gives each machine that is booted from now on a probe of its own; {@code History.probe} finds it again. */
    public void addProbe(Function<Debugger, ? extends Probe> maker) {
        probeMakers.add(maker);
    }

    /** Boots a machine and runs it. If booting fails, the future says why, and the machine before it stays. */
    public CompletableFuture<Status> start(Launch launch) {
        return boot(launch, run -> run.resume(Motion.RUN));
    }

    /** Like {@link #start}, but pauses before the program's first instruction. */
    public CompletableFuture<Status> startPaused(Launch launch) {
        return boot(launch, Run::headForEntry);
    }

    /** Like {@link #start}, but pauses on first coming to a line of the launch's build. */
    public CompletableFuture<Status> startTowards(Launch launch, SourceLine line) {
        return boot(launch, run -> {
            SourceMap source = run.debugger().source();
            if (!source.startsOf(line).contains(source.siteOf(run.machine().pc()))) {
                run.runTo(debugger -> debugger.beginRunTo(line));
            }
        });
    }

    /** Like {@link #start}, with an Atari's input taken from a recording until that ends. */
    public CompletableFuture<Status> startReplay(Launch launch, InputRecording recording) {
        return boot(launch, run -> {
            run.influences().replay(recording);
            run.resume(Motion.RUN);
        });
    }

    /** Boots a machine, hurries it through the input of the one that is on, and pauses when it has run as long. */
    public CompletableFuture<Status> startCatchingUp(Launch launch) {
        return boot(launch, run -> {
            Run earlier = runThatIsOn();
            InputRecording input = earlier.influences()
                    .recording()
                    .orElseThrow(() -> new LaunchException("the input before a loaded state is not known"));
            if (!input.entries().isEmpty()) {
                run.influences().replay(input);
            }
            run.catchUp(
                    earlier.machine().cycles() - earlier.debugger().history().origin());
        });
    }

    /** Like {@link #start}, but goes on from a saved state of that machine. */
    public CompletableFuture<Status> startFromState(Launch launch, byte[] state) {
        return boot(launch, run -> {
            run.resume(Motion.RUN);
            run.loadState(state);
        });
    }

    public void switchOff() {
        commands.add(engine::switchOff);
    }

    /** Sets a paused machine going. */
    public void resume(Motion motion) {
        withRun(run -> run.resume(motion));
    }

    public void pause() {
        withRun(run -> {
            if (run.isRunning()) {
                run.pause();
                engine.tell();
            }
        });
    }

    /** Runs until the program comes to a line, or a breakpoint stops it. */
    public void runTo(SourceLine line, EditedLines countedIn) {
        withRun(run -> {
            SourceLine asBuilt = countedIn.asBuiltIn(run.program()).apply(line);
            run.runTo(debugger -> debugger.beginRunTo(asBuilt));
        });
    }

    public void runTo(int address) {
        withRun(run -> run.runTo(debugger -> debugger.beginRunTo(at -> at == address)));
    }

    /** Pauses at a moment of history, or at the nearest that is remembered. */
    public void goToMoment(long moment) {
        travel(history -> moment);
    }

    /** Pauses just before the instruction that takes in a machine cycle. */
    public void goToCycle(long cycle) {
        travel(history -> history.past().momentAt(cycle));
    }

    /** Like {@link #goToCycle}, but runs on to a cycle that is still to come, unless a breakpoint stops it. */
    public void reachCycle(long cycle) {
        withRun(run -> {
            if (cycle > run.debugger().history().lastCycle()) {
                run.runTo(debugger -> debugger.beginRunToCycle(cycle));
            } else {
                goToCycle(cycle);
            }
        });
    }

    /** A dragged timeline asks faster than the machine can go, so a journey that a later one has overtaken is left out. */
    private void travel(ToLongFunction<History> destination) {
        long journey = journeys.incrementAndGet();
        withRun(run -> {
            if (journey == journeys.get()) {
                run.goTo(destination.applyAsLong(run.debugger().history()));
                engine.tell();
            }
        });
    }

    /** Changes memory or registers, as a part of history. The future says what is wrong with a value. */
    public CompletableFuture<Status> edit(Edits.Edit edit) {
        return call(() -> {
            Run run = runThatIsOn();
            run.edit(edit.prepare(run.debugger()));
            engine.tellOfEdit();
            return run.status();
        });
    }

    /** Offers the running program a later build. The machine neither stops nor goes on because of it. */
    public CompletableFuture<Update> offer(Build edited, boolean mayPatch) {
        return call(() -> engine.run()
                .map(run -> {
                    Optional<Launch> before = run.status().launch();
                    Update update = run.offer(edited, mayPatch);
                    if (!run.status().launch().equals(before)) {
                        engine.tellOfEdit();
                    }
                    return update;
                })
                .orElse(Update.SAME));
    }

    /** Sets the breakpoints of this machine and of later ones. */
    public void setBreakpoints(List<Breakpoint> breakpoints, EditedLines countedIn, Renames renames) {
        var edited = new EditedBreakpoints(breakpoints, countedIn, renames);
        commands.add(() -> engine.setBreakpoints(edited));
    }

    /** Runs as fast as it can, in silence. */
    public void setWarp(boolean on) {
        commands.add(() -> engine.setWarp(on));
    }

    public void setMuted(boolean on) {
        commands.add(() -> engine.setMuted(on));
    }

    /** A change to the machine's controls. Reset also sets a paused or jammed machine going. */
    public void input(Input input) {
        withRun(run -> run.input(input));
    }

    /** Looks at the machine, on its thread. The answer, which must be immutable, is empty while there is no machine. */
    public <T> CompletableFuture<Optional<T>> query(Function<Debugger, T> question) {
        return call(() -> engine.run().map(Run::debugger).map(question));
    }

    /** The value of an expression, which must be an address. The future says what is wrong with it. */
    public CompletableFuture<Integer> address(String text) {
        return call(() -> {
            Run run = runThatIsOn();
            return Expression.address(text, run.debugger().source(), run.machine());
        });
    }

    /** The input since the start; empty with no machine, or after a state was loaded. */
    public CompletableFuture<Optional<InputRecording>> recording() {
        return call(() -> engine.run().flatMap(run -> run.influences().recording()));
    }

    /** Takes the machine to a saved state, paused if it was. If the state does not suit it, nothing changes. */
    public CompletableFuture<Status> loadState(byte[] state) {
        return call(() -> {
            Run run = runThatIsOn();
            run.loadState(state);
            engine.tell();
            return run.status();
        });
    }

    @Override
    public void close() {
        thread.interrupt();
    }

    private interface Preparation {
        void prepare(Run run) throws LaunchException;
    }

    private CompletableFuture<Status> boot(Launch launch, Preparation preparation) {
        return call(() -> {
            var run = new Run(launch);
            probeMakers.forEach(maker -> run.debugger().history().attach(maker.apply(run.debugger())));
            preparation.prepare(run);
            engine.switchOn(run);
            return run.status();
        });
    }

    private Run runThatIsOn() throws LaunchException {
        return engine.run().orElseThrow(() -> new LaunchException("no machine is on"));
    }

    private void withRun(Consumer<Run> command) {
        commands.add(() -> engine.run().ifPresent(command));
    }

    private <T> CompletableFuture<T> call(Callable<T> work) {
        return CompletableFuture.supplyAsync(
                () -> {
                    try {
                        return work.call();
                    } catch (Exception failure) {
                        throw new CompletionException(failure);
                    }
                },
                commands::add);
    }

    private void serve() {
        try {
            while (true) {
                serveOnce();
            }
        } catch (InterruptedException closed) {
            engine.close();
        }
    }

    /** Carries out one command, and runs a frame if one is due, so that neither can starve the other. */
    private void serveOnce() throws InterruptedException {
        Runnable command = commands.poll(engine.nanosToWait(), TimeUnit.NANOSECONDS);
        try {
            if (command != null) {
                command.run();
            }
            if (engine.nanosToWait() == 0) {
                engine.runFrame();
            }
        } catch (RuntimeException | Error fault) {
            // A machine that has thrown is in no state to go on, but the next run must still have its thread.
            Unexpected.report(fault);
            engine.switchOff();
        }
    }
}
