package playfield.ui.frame;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import javafx.util.Duration;
import playfield.assembler.result.Build;
import playfield.documents.FileNames;
import playfield.documents.Listing;
import playfield.documents.Stamp;
import playfield.settings.Store;
import playfield.settings.UserFolders;
import playfield.ui.editor.Editor;
import playfield.ui.widgets.AfterFrame;
import playfield.ui.widgets.Background;
import playfield.ui.widgets.Coalesced;
import playfield.workspace.project.Project;

/** The open project, its latest build and what is remembered of it. The editors' unsaved text is part of every build. */
public final class Projects {
    private static final Duration SETTLING = Duration.millis(300);

    private final UserFolders folders;
    private final Consumer<String> complain;
    private final ReadOnlyObjectWrapper<Optional<Project>> current = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ReadOnlyObjectWrapper<Optional<Project.Built>> built = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ObservableValue<Optional<Build>> build = built.map(latest -> latest.map(Project.Built::build));
    private final ReadOnlyObjectWrapper<Optional<Build>> settled = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final PauseTransition settling = new PauseTransition(SETTLING);

    /** A build waits until its key is shown, which it would otherwise slow. */
    private final AfterFrame buildOfEdits = new AfterFrame(() -> current.get().ifPresent(Project::rebuild));

    private final List<Consumer<Project>> whenOpened = new ArrayList<>();
    private final List<Runnable> whenClosing = new ArrayList<>();
    private final ReadOnlyObjectWrapper<Listing> listing = new ReadOnlyObjectWrapper<>(Listing.EMPTY);
    private final Background scanner = new Background("playfield-scan");
    private final AtomicInteger scans = new AtomicInteger();
    private Map<Path, Stamp> unlisted = Map.of();
    private Consumer<Runnable> maker = Runnable::run;
    private Store state = Store.inMemory();
    private boolean started;

    Projects(UserFolders folders, Consumer<String> complain) {
        this.folders = folders;
        this.complain = complain;
        settling.setOnFinished(event -> settled.set(build.getValue()));
        build.subscribe((before, now) -> {
            if (before.isEmpty() || now.isEmpty()) {
                settled.set(now);
            } else {
                settling.playFromStart();
            }
        });
    }

    public ObservableValue<Optional<Project>> current() {
        return current.getReadOnlyProperty();
    }

    public ObservableValue<Boolean> isOpen() {
        return current.map(Optional::isPresent);
    }

    /** The latest build, failed or not; empty until the open project has one. */
    public ObservableValue<Optional<Build>> build() {
        return build;
    }

    /** The latest build as of the last pause in typing, for panes that cost too much to draw at every key. */
    public ObservableValue<Optional<Build>> settledBuild() {
        return settled.getReadOnlyProperty();
    }

    /** The latest build with the time that it took. */
    public ObservableValue<Optional<Project.Built>> built() {
        return built.getReadOnlyProperty();
    }

    /** Builds, and hands over a build that holds every edit so far, unless the project closes first. */
    public void withFreshBuild(Consumer<Build> action) {
        current.get().ifPresent(project -> {
            // A fault in the build is reported by the building thread.
            var unused = project.freshBuild()
                    .thenAccept(result ->
                            Platform.runLater(() -> whileOpen(project, () -> action.accept(result.build()))));
        });
    }

    /** Like {@link #withFreshBuild}, for the user's Run or Build, which alone may start a build command. */
    public void make(Consumer<Build> action) {
        maker.accept(() -> withFreshBuild(action));
    }

    /** Sets what {@link #make} does first. It runs the action that it is given when it is done. */
    public void setMaker(Consumer<Runnable> first) {
        maker = first;
    }

    /** Whether the open project is an executable of another assembler's. */
    public boolean isImported() {
        return current.get().filter(Project::isImported).isPresent();
    }

    /** The files in the project's folder, as of the last {@link #rescan}. */
    public ObservableValue<Listing> listing() {
        return listing.getReadOnlyProperty();
    }

    /** Looks at the project's folder in the background, and builds again if anything there has changed. */
    public void rescan() {
        int scan = scans.incrementAndGet();
        lookAtUnlisted();
        current.get()
                .ifPresent(project -> scanner.call(
                        () -> scan == scans.get()
                                ? Optional.of(Listing.of(project.folder()))
                                : Optional.<Listing>empty(),
                        found -> found.ifPresent(now -> whileOpen(project, () -> follow(project, now))),
                        complain));
    }

    /** Builds again if an input that the listing leaves out has changed, such as an asset outside the folder. */
    private void lookAtUnlisted() {
        Map<Path, Stamp> listed = listing.get().entries();
        if (listed.isEmpty()) {
            return;
        }
        List<Path> paths = build.getValue().stream()
                .flatMap(latest -> latest.inputs().stream())
                .filter(path -> !listed.containsKey(path))
                .distinct()
                .toList();
        scanner.call(
                () -> paths.stream().collect(Collectors.toMap(path -> path, Stamp::of)),
                now -> {
                    boolean changed =
                            paths.stream().anyMatch(path -> !Objects.equals(now.get(path), unlisted.get(path)));
                    unlisted = now;
                    current.get().filter(project -> changed).ifPresent(Project::rebuild);
                },
                complain);
    }

    /** What is remembered of the open project between runs, such as its tabs and breakpoints. */
    public Store state() {
        return state;
    }

    /** Hears of each project as it opens, once {@link #state} is its own. */
    public void onOpened(Consumer<Project> listener) {
        whenOpened.add(listener);
    }

    /** Hears that the project is about to close, while its editors are still open and {@link #state} is its own. */
    public void onClosing(Runnable listener) {
        whenClosing.add(listener);
    }

    /** A file's path from the project's folder, or all of it for a file elsewhere. */
    public String placeOf(Path file) {
        return current.get()
                .map(Project::folder)
                .filter(file::startsWith)
                .map(folder -> FileNames.from(folder, file))
                .orElse(file.toString());
    }

    /** Until this, a project opens with no build, which would compete with the window's first frame. */
    void start() {
        started = true;
        current.get().ifPresent(Project::rebuild);
    }

    void open(Project project) {
        state = Store.open(folders.stateFile(project.mainFile()), complain);
        var newest = new AtomicReference<Project.Built>();
        var publish = new Coalesced(() -> whileOpen(project, () -> built.set(Optional.ofNullable(newest.get()))));
        project.addListener(result -> {
            prepareViews(result.build());
            newest.set(result);
            publish.request();
        });
        if (started) {
            project.rebuild();
        }
        current.set(Optional.of(project));
        rescan();
        whenOpened.forEach(listener -> listener.accept(project));
    }

    void close() {
        current.get().ifPresent(project -> {
            whenClosing.forEach(Runnable::run);
            project.close();
            state.flush();
            state = Store.inMemory();
            built.set(Optional.empty());
            listing.set(Listing.EMPTY);
            current.set(Optional.empty());
        });
    }

    /** Puts an editor's text in place of its file's from the first change on. */
    void follow(Editor editor) {
        editor.path().ifPresent(file -> {
            editor.onEdit(() -> current.get().ifPresent(project -> {
                project.overlay(file, editor.document().snapshot());
                buildOfEdits.start();
            }));
            editor.onClose(() -> current.get().ifPresent(project -> project.dropOverlay(file)));
        });
    }

    void stop() {
        close();
        scanner.stop();
    }

    /** A view is worked out by the first thread to ask, and the gutter must not be that. */
    private static void prepareViews(Build build) {
        build.files().stream().findFirst().ifPresent(file -> build.code().onLine(file.id(), 1));
    }

    private void follow(Project project, Listing now) {
        Listing before = listing.get();
        if (!now.equals(before)) {
            listing.set(now);
            if (!before.equals(Listing.EMPTY)) {
                project.rebuild();
            }
        }
    }

    private void whileOpen(Project project, Runnable action) {
        if (current.get().equals(Optional.of(project))) {
            action.run();
        }
    }
}
