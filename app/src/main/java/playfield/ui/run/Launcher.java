package playfield.ui.run;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import playfield.assembler.finding.Finding;
import playfield.assembler.finding.Severity;
import playfield.assembler.result.Build;
import playfield.assembler.result.SectionInfo;
import playfield.documents.FileNames;
import playfield.ui.frame.Workbench;
import playfield.ui.widgets.Prose;
import playfield.workspace.launch.Addresses;
import playfield.workspace.launch.Launch;
import playfield.workspace.launch.Program;
import playfield.workspace.project.Project;
import playfield.workspace.session.Session;
import playfield.workspace.session.Status;

/** Decides what to run, builds or reads it, and starts it. A changed disk is never let go without asking. */
final class Launcher {
    /** One of the session's ways to start. */
    interface Way extends BiFunction<Session, Launch, CompletableFuture<Status>> {}

    private sealed interface Subject {}

    /** The project; with no entry, it starts at the Proc of this name, or else at the one under the cursor. */
    private record OpenProject(Optional<String> proc) implements Subject {}

    private record MediumFile(Path file) implements Subject {}

    private record NoProgram() implements Subject {}

    private final Workbench bench;
    private final Runner runner;
    private final MachineChoice choice;
    private final DiskKeeper disk;
    private final ObjectProperty<Optional<Subject>> last = new SimpleObjectProperty<>(Optional.empty());
    private final ObservableValue<Boolean> canRun;

    Launcher(Workbench bench, Runner runner, MachineChoice choice, DiskKeeper disk) {
        this.bench = bench;
        this.runner = runner;
        this.choice = choice;
        this.disk = disk;
        canRun = Bindings.createBooleanBinding(
                () -> usual().isPresent(), last, bench.projects().current());
        bench.projects().onClosing(this::forget);
        bench.projects().onOpened(project -> forget());
    }

    ObservableValue<Boolean> canRun() {
        return canRun;
    }

    /** Starts the project, or with none open, whatever ran last. */
    void run(Way way) {
        usual().ifPresent(subject -> disk.beforeLosing(() -> start(subject, way)));
    }

    /** Starts what is running over again, built or read afresh. With the machine off, this is {@link #run}. */
    void restart(Way way) {
        Optional<Subject> subject = runner.status().getValue().isOn() ? last.get() : usual();
        disk.beforeLosing(() -> start(subject.orElseGet(NoProgram::new), way));
    }

    /** Runs a file as it is, with no build command first, even if it is the open project's executable. */
    void runFile(Path file) {
        if (bench.projects().current().getValue().map(Project::mainFile).equals(Optional.of(file))) {
            disk.beforeLosing(() -> bench.projects()
                    .withFreshBuild(build -> startBuild(new OpenProject(Optional.empty()), build, Session::start)));
        } else {
            disk.beforeLosing(() -> start(new MediumFile(file), Session::start));
        }
    }

    void runNothing() {
        disk.beforeLosing(() -> start(new NoProgram(), Session::start));
    }

    void stop() {
        disk.beforeLosing(runner.session()::switchOff);
    }

    /** Makes a change to the hardware, for which a machine that is on must start again. */
    void changeHardware(Runnable change) {
        disk.beforeLosing(() -> {
            change.run();
            if (runner.status().getValue().isOn()) {
                runner.session().switchOff();
                last.get().ifPresent(subject -> start(subject, Session::start));
            }
        });
    }

    /** A name for files that come of the run, with no ending. */
    String name() {
        if (last.get().orElse(null) instanceof MediumFile medium) {
            return FileNames.of(medium.file()).replaceFirst("\\.[^.]*$", "");
        }
        return bench.projects()
                .current()
                .getValue()
                .map(project -> FileNames.of(project.folder()))
                .orElse("atari");
    }

    private void forget() {
        last.set(Optional.empty());
        runner.session().switchOff();
    }

    private Optional<Subject> usual() {
        return bench.projects().current().getValue().isPresent()
                ? Optional.of(new OpenProject(Optional.empty()))
                : last.get();
    }

    private void start(Subject subject, Way way) {
        if (subject instanceof OpenProject project) {
            bench.projects().make(build -> startBuild(project, build, way));
        } else if (subject instanceof MediumFile medium) {
            RunFiles.read(bench, medium.file(), Program::open, program -> {
                program.source()
                        .flatMap(build -> build.findings().stream().findFirst())
                        .ifPresent(first -> bench.dialogs().notice(Prose.plain(first.message()) + "."));
                boot(subject, program, OptionalInt.empty(), way);
            });
        } else {
            boot(subject, new Program.Nothing(), OptionalInt.empty(), way);
        }
    }

    private void startBuild(OpenProject project, Build build, Way way) {
        var program = new Program.Assembled(build);
        if (!build.succeeded()) {
            showFirstError(build);
        } else if (build.entry().isPresent()) {
            boot(project, program, OptionalInt.empty(), way);
        } else {
            procToRun(project, build)
                    .ifPresentOrElse(
                            proc -> boot(
                                    new OpenProject(Optional.of(proc.name())),
                                    program,
                                    OptionalInt.of(proc.address()),
                                    way),
                            () -> bench.dialogs()
                                    .notice("The program has no entry. Put the cursor in the Proc to run."));
        }
    }

    private Optional<SectionInfo> procToRun(OpenProject project, Build build) {
        return build.layout().sections().stream()
                .filter(section -> section.isPlaced() && project.proc().equals(Optional.of(section.name())))
                .findFirst()
                .or(() -> bench.editors()
                        .active()
                        .getValue()
                        .flatMap(editor -> Addresses.procAt(build, editor.id(), editor.caretLine())));
    }

    private void showFirstError(Build build) {
        Finding first = build.findings().stream()
                .filter(finding -> finding.severity() == Severity.ERROR)
                .findFirst()
                .orElseThrow();
        Optional.ofNullable(first.span()).ifPresent(bench.editors()::reveal);
        bench.dialogs().notice("Not run, as the build has errors. The first: " + first.message());
    }

    private void boot(Subject subject, Program program, OptionalInt start, Way way) {
        try {
            var launch = new Launch(program, choice.hardware(subject instanceof NoProgram), start, List.of());
            runner.start(launch, way, () -> {
                last.set(Optional.of(subject));
                disk.inserted(subject instanceof MediumFile medium ? Optional.of(medium.file()) : Optional.empty());
            });
        } catch (InvalidPathException e) {
            bench.dialogs().error("Could not run: the ROM " + e.getInput() + " in Settings is not a file's name.");
        }
    }
}
