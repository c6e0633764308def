package playfield.workspace.session;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import playfield.emulator.machine.Machine;
import playfield.emulator.machine.Sound;

/** Keeps a run to real time, plays its sound and tells the listeners. Only the machine's thread touches it. */
final class Engine {
    private static final long WARP_PICTURE_NANOS = TimeUnit.SECONDS.toNanos(1) / 30;
    private static final double NANOS_A_SECOND = 1e9;

    private final List<SessionListener> listeners;
    private final Speaker speaker;
    private final Pacer pacer = new Pacer();
    private @Nullable Run run;
    private EditedBreakpoints breakpoints = EditedBreakpoints.NONE;
    private Status told = Status.OFF;
    private boolean warp;
    private boolean muted;
    private long picturedAt = System.nanoTime();

    Engine(List<SessionListener> listeners, Speaker speaker) {
        this.listeners = listeners;
        this.speaker = speaker;
    }

    Optional<Run> run() {
        return Optional.ofNullable(run);
    }

    void switchOn(Run booted) {
        run = booted;
        booted.setBreakpoints(breakpoints);
        speaker.rest();
        if (booted.machine().sound().isPresent()) {
            speaker.connect();
        }
        pacer.restart(System.nanoTime());
        tell();
    }

    void switchOff() {
        run = null;
        tell();
    }

    void setBreakpoints(EditedBreakpoints wanted) {
        breakpoints = wanted;
        run().ifPresent(on -> on.setBreakpoints(wanted));
    }

    void setWarp(boolean on) {
        warp = on;
    }

    void setMuted(boolean on) {
        muted = on;
    }

    /** How long there is nothing to do for, unless a command comes. */
    long nanosToWait() {
        if (run == null || !run.isRunning()) {
            return Long.MAX_VALUE;
        }
        return hurries() || !told.isRunning() ? 0 : pacer.timeToWait(System.nanoTime());
    }

    /** Runs a frame, if the machine is running. A step that ends within it is told only as its stop. */
    void runFrame() {
        Run current = run;
        if (current == null || !current.isRunning()) {
            return;
        }
        if (hurries() || !told.isRunning()) {
            pacer.restart(System.nanoTime());
        }
        Machine machine = current.machine();
        long start = machine.cycles();
        if (current.runFrame()) {
            listeners.forEach(listener -> listener.frameFinished(current.debugger()));
        }
        short[] samples = machine.sound().map(Sound::takeSamples).orElse(new short[0]);
        if (current.isRunning()) {
            long emulated = Math.round((machine.cycles() - start) * NANOS_A_SECOND / machine.cyclesPerSecond());
            pacer.ran(emulated, play(samples), System.nanoTime());
            showFrame(machine);
        }
        Status now = current.status();
        if (!now.isRunning()
                || !told.isRunning()
                || now.returned() != told.returned()
                || now.replaying() != told.replaying()) {
            tell();
        } else if (now.inPast() != told.inPast() || !now.launch().equals(told.launch())) {
            tellOfEdit();
        }
    }

    /** Tells the listeners how things stand. */
    void tell() {
        tell(run == null ? Status.OFF : run.status());
    }

    void tellOfEdit() {
        run().ifPresent(on -> tell(on.status(true)));
    }

    private void tell(Status now) {
        told = now;
        if (!told.isRunning()) {
            speaker.rest();
            run().ifPresent(paused -> {
                paused.machine().video().map(Picture::halfDrawn).ifPresent(this::show);
                listeners.forEach(listener -> listener.stopped(paused.debugger()));
            });
        }
        listeners.forEach(listener -> listener.changed(told));
    }

    void close() {
        speaker.close();
    }

    private boolean hurries() {
        return warp || (run != null && (run.isCatchingUp() || run.debugger().isSearching()));
    }

    private long play(short[] samples) {
        if (hurries() || muted) {
            speaker.rest();
            return 0;
        }
        return speaker.play(samples);
    }

    private void showFrame(Machine machine) {
        if (!hurries() || System.nanoTime() - picturedAt >= WARP_PICTURE_NANOS) {
            machine.video().map(Picture::finished).ifPresent(this::show);
        }
    }

    private void show(Picture picture) {
        picturedAt = System.nanoTime();
        listeners.forEach(listener -> listener.pictured(picture));
    }
}
