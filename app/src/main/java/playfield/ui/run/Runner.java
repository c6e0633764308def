package playfield.ui.run;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import javafx.beans.Observable;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import playfield.emulator.state.SaveStateException;
import playfield.workspace.debug.Debugger;
import playfield.workspace.fault.Unexpected;
import playfield.workspace.files.FileProblems;
import playfield.workspace.inspect.Edits;
import playfield.workspace.launch.Launch;
import playfield.workspace.session.Picture;
import playfield.workspace.session.Session;
import playfield.workspace.session.SessionListener;
import playfield.workspace.session.Status;

/** The session as the window sees it: values that change only on the window's thread. Every debugging pane builds on it. */
public final class Runner {
    private static final long WATCH_NANOS = TimeUnit.MILLISECONDS.toNanos(200);

    private final Session session;
    private final Executor window;
    private final Consumer<String> complain;
    private final ReadOnlyObjectWrapper<Status> status = new ReadOnlyObjectWrapper<>(Status.OFF);
    private final ReadOnlyObjectWrapper<Optional<Launch>> launch = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ReadOnlyObjectWrapper<Optional<Picture>> picture = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final List<Watch<?>> watches = new CopyOnWriteArrayList<>();
    private int starting;

    /**
     * Joins a session to a window.
     *
     * @param window runs an action on the window's thread
     * @param complain tells the user of a command that failed
     */
    public Runner(Session session, Executor window, Consumer<String> complain) {
        this.session = session;
        this.window = window;
        this.complain = complain;
        session.addListener(new Relay());
    }

    /** For commands and single queries; hand a query's future to {@link #whenDone}. */
    public Session session() {
        return session;
    }

    /** Changes at every start, stop and step. */
    public ObservableValue<Status> status() {
        return status.getReadOnlyProperty();
    }

    /** A condition on the status, such as {@code Status::canResume}. */
    public ObservableValue<Boolean> when(Predicate<Status> condition) {
        return status.map(condition::test);
    }

    /** A condition that holds only while the machine is also at rest, for a reading that is too slow to repeat. */
    public ObservableValue<Boolean> whilePaused(ObservableValue<Boolean> wanted) {
        return status.flatMap(now -> now.halt().isPresent() ? wanted : null).orElse(false);
    }

    public ObservableValue<Boolean> hasAtari() {
        return when(Runner::isAtari);
    }

    /** Whether a machine with a screen and controls is on. */
    public ObservableValue<Boolean> hasScreen() {
        return when(Runner::showsPicture);
    }

    /** What is loaded. It changes just before the machine boots, in time for commands that the boot must find done. */
    public ObservableValue<Optional<Launch>> launch() {
        return launch.getReadOnlyProperty();
    }

    /** What the screen shows; empty while there is no machine with one. */
    public ObservableValue<Optional<Picture>> picture() {
        return picture.getReadOnlyProperty();
    }

    /**
     * Keeps asking a question on the machine's thread while {@code wanted} holds: at each stop, before the status
     * changes, and a few times a second in between. The answer must be immutable, and is empty with no machine.
     */
    public <T> ObservableValue<Optional<T>> watch(ObservableValue<Boolean> wanted, Function<Debugger, T> question) {
        return watching(wanted, question).answer.getReadOnlyProperty();
    }

    /** Like {@link #watch(ObservableValue, Function)}, about an immutable subject; a new subject is asked about at once. */
    public <S, T> ObservableValue<Optional<T>> watch(
            ObservableValue<Boolean> wanted, ObservableValue<S> subject, BiFunction<Debugger, S, T> question) {
        var latest = new AtomicReference<>(subject.getValue());
        Watch<T> watch = watching(wanted, debugger -> question.apply(debugger, requireNonNull(latest.get())));
        watch.sources.add(subject);
        subject.subscribe((before, now) -> {
            latest.set(now);
            watch.askNow();
        });
        return watch.answer.getReadOnlyProperty();
    }

    /** Asks every watch again, after a change that no stop announces. */
    public void lookAgain() {
        watches.forEach(Watch::askNow);
    }

    /** Like {@link #watch(ObservableValue, Function)}, but the answer is empty while the machine runs. */
    public <T> ObservableValue<Optional<T>> watchStops(
            ObservableValue<Boolean> wanted, Function<Debugger, T> question) {
        ObservableValue<Boolean> paused = whilePaused(wanted);
        Watch<T> watch = watching(paused, question);
        status.subscribe(now -> {
            if (now.isRunning()) {
                watch.answer.set(Optional.empty());
            }
        });
        return watch.answer.getReadOnlyProperty();
    }

    private <T> Watch<T> watching(ObservableValue<Boolean> wanted, Function<Debugger, T> question) {
        var watch = new Watch<>(question);
        watch.sources.add(wanted);
        watches.add(watch);
        wanted.subscribe(on -> {
            watch.active = on;
            watch.askNow();
        });
        return watch;
    }

    /** Hands over the address that an expression comes to, or tells the user what is wrong with it. */
    public void findAddress(String expression, IntConsumer found) {
        whenDone("find the address", session.address(expression.strip()), found::accept);
    }

    /** Changes a register or memory, or tells the user why {@code what} could not be. */
    public void edit(String what, Edits.Edit edit) {
        whenDone("set " + what, session.edit(edit), done -> {});
    }

    /** Hands over a result on the window's thread, or tells the user "Could not {@code attempt}" and why. */
    public <T> void whenDone(String attempt, CompletableFuture<T> result, Consumer<T> action) {
        var unused = result.whenComplete((value, failure) -> window.execute(() -> {
            if (failure == null) {
                action.accept(value);
            } else {
                failed(attempt, failure instanceof CompletionException ? requireNonNull(failure.getCause()) : failure);
            }
        }));
    }

    private void failed(String attempt, Throwable cause) {
        if (cause instanceof Error || (cause instanceof RuntimeException && !(cause instanceof SaveStateException))) {
            Unexpected.report(cause);
        } else {
            complain.accept("Could not " + attempt + ": " + FileProblems.cause(cause) + ".");
        }
    }

    /** Boots a machine by one of the session's ways to start, and then runs an action if that worked. */
    void start(Launch wanted, BiFunction<Session, Launch, CompletableFuture<Status>> how, Runnable then) {
        starting++;
        launch.set(Optional.of(wanted));
        CompletableFuture<Status> started = how.apply(session, wanted)
                .whenComplete((booted, failure) -> window.execute(() -> {
                    starting--;
                    followLaunch();
                }));
        whenDone("start the machine", started, booted -> then.run());
    }

    private void followLaunch() {
        if (starting == 0) {
            launch.set(status.get().launch());
        }
    }

    private static boolean isAtari(Status status) {
        return status.launch().filter(on -> on.machine().isAtari()).isPresent();
    }

    static boolean showsPicture(Status status) {
        return status.launch().filter(on -> on.machine().hasScreen()).isPresent();
    }

    private final class Watch<T> {
        final Function<Debugger, T> question;
        final ReadOnlyObjectWrapper<Optional<T>> answer = new ReadOnlyObjectWrapper<>(Optional.empty());
        // A binding that was made for this watch alone would otherwise be collected.
        final List<Observable> sources = new ArrayList<>();
        volatile boolean active;

        Watch(Function<Debugger, T> question) {
            this.question = question;
        }

        void askNow() {
            if (active) {
                whenDone("look at the machine", session.query(question), answer::set);
            }
        }

        void ask(Debugger debugger) {
            if (active) {
                T found = question.apply(debugger);
                window.execute(() -> answer.set(Optional.of(found)));
            }
        }
    }

    /** Carries the session's news from the machine's thread to the window's. */
    private final class Relay implements SessionListener {
        private final AtomicReference<@Nullable Picture> unshown = new AtomicReference<>();
        private long askedAt = System.nanoTime();

        @Override
        public void changed(Status now) {
            window.execute(() -> {
                if (!showsPicture(now)) {
                    picture.set(Optional.empty());
                }
                if (!now.isOn()) {
                    watches.forEach(watch -> watch.answer.set(Optional.empty()));
                }
                status.set(now);
                followLaunch();
            });
        }

        @Override
        public void stopped(Debugger debugger) {
            askedAt = System.nanoTime();
            watches.forEach(watch -> watch.ask(debugger));
        }

        @Override
        public void frameFinished(Debugger debugger) {
            if (System.nanoTime() - askedAt >= WATCH_NANOS) {
                stopped(debugger);
            }
        }

        @Override
        public void pictured(Picture newest) {
            // A window that is busy skips frames, and never has a queue of them.
            if (unshown.getAndSet(newest) == null) {
                window.execute(() -> picture.set(Optional.ofNullable(unshown.getAndSet(null))));
            }
        }
    }
}
