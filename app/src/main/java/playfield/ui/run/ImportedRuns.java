package playfield.ui.run;

import java.util.List;
import java.util.Optional;
import javafx.animation.PauseTransition;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import playfield.assembler.result.Build;
import playfield.assembler.result.Emitted;
import playfield.assembler.result.Location;
import playfield.documents.FileNames;
import playfield.ui.frame.Command;
import playfield.ui.frame.MenuName;
import playfield.ui.frame.Projects;
import playfield.ui.frame.Workbench;
import playfield.ui.widgets.Background;
import playfield.ui.widgets.Choice;
import playfield.ui.widgets.Widgets;
import playfield.workspace.imported.BuildCommand;
import playfield.workspace.imported.ImportedBuild;
import playfield.workspace.project.Project;

/** For a project that is another assembler's executable: the user's build command, and reloading what is rebuilt. */
final class ImportedRuns {
    /** A tool writes its files one after another, and a run that the user has asked for comes first. */
    private static final Duration SETTLING = Duration.millis(400);

    private final Workbench bench;
    private final Runner runner;
    private final Launcher launcher;
    private final ObjectProperty<Optional<BuildCommand>> running = new SimpleObjectProperty<>(Optional.empty());
    private final PauseTransition settling = new PauseTransition(SETTLING);

    ImportedRuns(Workbench bench, Runner runner, Launcher launcher) {
        this.bench = bench;
        this.runner = runner;
        this.launcher = launcher;
    }

    void install() {
        Projects projects = bench.projects();
        projects.setMaker(this::make);
        projects.onClosing(this::stop);
        bench.commands()
                .add("Set Build Command…", () -> imported().ifPresent(this::ask))
                .menu(MenuName.BUILD, 10)
                .enabledWhen(projects.current()
                        .map(open -> open.filter(Project::isImported).isPresent()));
        ObservableValue<Boolean> busy = running.map(Optional::isPresent);
        Command stop = bench.commands()
                .add("Stop Build Command", this::stop)
                .key("Shortcut+Shift+F2")
                .menu(MenuName.BUILD, 10)
                .enabledWhen(busy);
        Button button = Widgets.button("Stop", stop::run, "outdated");
        button.setFocusTraversable(false);
        bench.addStatusItem(
                110,
                Widgets.shownWhen(
                        Widgets.styled(new HBox(Widgets.whole("Running the build command…"), button), "row"), busy));
        settling.setOnFinished(event -> reloadIfRebuilt());
        projects.build().subscribe((before, now) -> {
            if (now.orElse(null) instanceof ImportedBuild build) {
                settling.playFromStart();
                if (before.isEmpty() && bench.editors().all().isEmpty()) {
                    showStart(build);
                }
            }
        });
    }

    private void showStart(ImportedBuild build) {
        int loaded = build.phases().all().size() - 1;
        build.entry().stream()
                .mapToObj(entry -> build.code().at(new Location(entry, Location.NO_BANK, loaded)))
                .flatMap(Optional::stream)
                .findFirst()
                .or(() -> build.code().all().stream().filter(Emitted::isCode).findFirst())
                .map(Emitted::outermostSpan)
                .ifPresent(span -> bench.editors().peek(span.file().span(span.start(), span.start())));
        if (!build.findings().isEmpty()) {
            bench.commands().named("Show Problems").run();
        }
    }

    private void reloadIfRebuilt() {
        Build loaded =
                runner.launch().getValue().flatMap(on -> on.program().source()).orElse(null);
        if (running.get().isEmpty()
                && loaded instanceof ImportedBuild old
                && bench.projects().build().getValue().orElse(null) instanceof ImportedBuild now
                && now.succeeded()
                && now.executable().equals(old.executable())
                && !now.isSameReading(old)) {
            launcher.runFile(now.executable());
            bench.dialogs().notice(FileNames.of(now.executable()) + " was rebuilt, and has been loaded again.");
        }
    }

    private void ask(Project project) {
        TextField field = Widgets.field("Build command");
        field.setText(commandOf(project));
        field.setPromptText("make");
        bench.dialogs()
                .show(
                        "Build Command",
                        new VBox(
                                8,
                                Widgets.paragraph(
                                        "Run and Build save your files, and then run this in " + project.folder()
                                                + ". It is kept in your own settings. Leave it empty to build outside Playfield."),
                                field),
                        new SimpleBooleanProperty(true),
                        new Choice(
                                "Save",
                                () -> bench.settings()
                                        .put(keyOf(project), field.getText().strip())),
                        Choice.CANCEL);
    }

    private void make(Runnable then) {
        Project project = imported().orElse(null);
        if (project == null) {
            then.run();
        } else if (commandOf(project).isEmpty()) {
            project.report(List.of());
            then.run();
        } else {
            bench.saves().save(bench.editors().all(), () -> runCommand(project, then));
        }
    }

    private void runCommand(Project project, Runnable then) {
        stop();
        if (!imported().equals(Optional.of(project))) {
            return;
        }
        var command = new BuildCommand(commandOf(project), project.folder());
        running.set(Optional.of(command));
        // A process that outlives a stopped command keeps its output open, and must not hold up the next.
        Background.callAlone(
                "playfield-command",
                command::run,
                findings -> ended(command, () -> {
                    project.report(findings);
                    then.run();
                }),
                cause ->
                        ended(command, () -> bench.dialogs().error("Could not run the build command: " + cause + ".")));
    }

    /** Nothing comes of a command that was stopped. */
    private void ended(BuildCommand command, Runnable outcome) {
        if (running.get().equals(Optional.of(command))) {
            running.set(Optional.empty());
            outcome.run();
        }
    }

    private void stop() {
        running.get().ifPresent(BuildCommand::stop);
        running.set(Optional.empty());
    }

    private Optional<Project> imported() {
        return bench.projects().current().getValue().filter(Project::isImported);
    }

    private String commandOf(Project project) {
        return bench.settings().text(keyOf(project), "");
    }

    private static String keyOf(Project project) {
        return "build.command." + project.folder();
    }
}
