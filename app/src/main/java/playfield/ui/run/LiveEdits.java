package playfield.ui.run;

import java.util.List;
import java.util.Optional;
import javafx.animation.PauseTransition;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.util.Duration;
import playfield.assembler.result.Build;
import playfield.assembler.result.Segment;
import playfield.assembler.source.Notation;
import playfield.ui.frame.Command;
import playfield.ui.frame.Commands;
import playfield.ui.frame.MenuName;
import playfield.ui.frame.Stored;
import playfield.ui.frame.Workbench;
import playfield.ui.widgets.Widgets;
import playfield.workspace.imported.ImportedBuild;
import playfield.workspace.session.Session;
import playfield.workspace.session.Status;
import playfield.workspace.session.Update;

/** Takes edits into the running program where no address moves, and otherwise offers ways to run them. */
final class LiveEdits {
    /** Half a number or a name often builds too, and must not reach the program. */
    private static final Duration TYPING_PAUSE = Duration.millis(700);

    private final Workbench bench;
    private final Runner runner;
    private final BooleanProperty automatic;
    private final PauseTransition typing = new PauseTransition(TYPING_PAUSE);
    private final ObjectProperty<Update> update = new SimpleObjectProperty<>(Update.SAME);
    private List<Segment> lastSeen = List.of();
    private boolean typedSinceMoving;

    LiveEdits(Workbench bench, Runner runner) {
        this.bench = bench;
        this.runner = runner;
        automatic = Stored.flag(bench.settings(), "debugger.patch", true);
    }

    void install(Launcher launcher) {
        bench.addSettings("Debugger", form -> form.flag("Patch edits into the running program as I type", automatic));
        bench.editors().addFeature(editor -> editor.onEdit(() -> typedSinceMoving = true));
        typing.setOnFinished(event -> latest().ifPresent(this::offerEdits));
        bench.projects().build().subscribe(build -> {
            if (runsProject()) {
                typing.playFromStart();
            } else {
                latest().ifPresent(built -> lastSeen = built.segments());
            }
        });
        runner.status().subscribe(this::follow);
        addOffers(launcher);
    }

    /** Sets the machine going only once it has whatever was just typed. */
    void thenMove(Runnable move) {
        if (!typedSinceMoving || !runsProject()) {
            move.run();
            return;
        }
        bench.projects().withFreshBuild(build -> {
            typedSinceMoving = false;
            if (build.succeeded()) {
                offerEdits(build);
            }
            move.run();
        });
    }

    private void follow(Status before, Status now) {
        if (!now.isOn() || (!now.edited() && update.get().outcome() == Update.Outcome.PATCHED)) {
            update.set(Update.SAME);
        }
        if (runsProject() && (!now.launch().equals(before.launch()) || now.restored() != before.restored())) {
            latest().ifPresent(build -> offer(build, false));
        }
    }

    /** A patch in the past replaces the future, so only bytes that the user has just changed may cause one. */
    private void offerEdits(Build build) {
        boolean changed = !build.segments().equals(lastSeen);
        lastSeen = build.segments();
        offer(build, changed && automatic.get());
    }

    private void offer(Build build, boolean mayPatch) {
        runner.whenDone("patch the program", runner.session().offer(build, mayPatch), result -> {
            if (result.outcome() != Update.Outcome.SAME || update.get().outcome() != Update.Outcome.PATCHED) {
                update.set(result);
            }
        });
    }

    private void addOffers(Launcher launcher) {
        Commands commands = bench.commands();
        Command patch = commands.add("Patch In Edits", () -> latest().ifPresent(build -> offer(build, true)))
                .menu(MenuName.RUN, 15)
                .enabledWhen(is(Update.Outcome.PATCHABLE));
        ObservableValue<Boolean> canReplay = runner.when(status -> runsProject() && !status.restored());
        Command replay = commands.add("Replay to This Frame", () -> launcher.restart(Session::startCatchingUp))
                .key("Shortcut+Alt+R")
                .menu(MenuName.RUN, 15)
                .enabledWhen(canReplay);

        Label patched = Widgets.whole("", "patched");
        patched.textProperty().bind(update.map(done -> "Patched " + Notation.count(done.bytes(), "byte")));
        HBox moved = Widgets.styled(
                new HBox(
                        Widgets.whole("Edits need a new run:"),
                        Widgets.shownWhen(offerOf("Replay to this frame", replay), canReplay),
                        offerOf("Restart", commands.named("Restart"))),
                "row");
        bench.addStatusItem(210, Widgets.shownWhen(patched, is(Update.Outcome.PATCHED)));
        bench.addStatusItem(
                211, Widgets.shownWhen(offerOf("Patch in your edits", patch), is(Update.Outcome.PATCHABLE)));
        bench.addStatusItem(212, Widgets.shownWhen(moved, is(Update.Outcome.NEEDS_RESTART)));
    }

    private static Button offerOf(String words, Command command) {
        Button button = Widgets.button(words, command::run, "outdated");
        button.setFocusTraversable(false);
        return button;
    }

    private ObservableValue<Boolean> is(Update.Outcome outcome) {
        return update.map(now -> now.outcome() == outcome);
    }

    private Optional<Build> latest() {
        return bench.projects()
                .build()
                .getValue()
                .filter(build -> build.succeeded() && !build.isProvisional() && !(build instanceof ImportedBuild));
    }

    private boolean runsProject() {
        return runner.status()
                .getValue()
                .launch()
                .flatMap(launch -> launch.program().source())
                .filter(build -> !(build instanceof ImportedBuild))
                .isPresent();
    }
}
