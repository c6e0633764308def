package playfield.ui.run;

import java.util.concurrent.ForkJoinPool;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import playfield.ui.frame.Commands;
import playfield.ui.frame.MenuName;
import playfield.ui.frame.Workbench;
import playfield.workspace.debug.Motion;
import playfield.workspace.project.BuiltInSources;
import playfield.workspace.session.Session;
import playfield.workspace.session.SoundDevice;
import playfield.workspace.session.Status;

/** Gives the window its session, and the commands that start and stop it. */
public final class RunFeature {
    private final Runner runner;
    private final Launcher launcher;
    private final LiveEdits edits;

    private RunFeature(Runner runner, Launcher launcher, LiveEdits edits) {
        this.edits = edits;
        this.runner = runner;
        this.launcher = launcher;
    }

    public static Runner install(Workbench bench, RunningText text) {
        var session = new Session(SoundDevice::open);
        bench.onClosed(session::close);
        bench.addStylesheet("run.css");
        bench.addStylesheet("debug.css");
        var runner = new Runner(session, Platform::runLater, bench.dialogs()::error);
        // The first run would otherwise wait for the OS's source to be built.
        bench.projects().build().subscribe((before, now) -> {
            if (before.isEmpty()) {
                ForkJoinPool.commonPool().execute(BuiltInSources::os);
            }
        });
        var choice = new MachineChoice(bench.settings());
        var disk = new DiskKeeper(bench, runner);
        var launcher = new Launcher(bench, runner, choice, disk);
        var warp = new SimpleBooleanProperty();
        var edits = new LiveEdits(bench, runner);
        new RunFeature(runner, launcher, edits).addCommands(bench.commands(), warp);
        new StepCommands(bench, runner, launcher, edits).install();
        edits.install(launcher);
        new ImportedRuns(bench, runner, launcher).install();
        new MachineFiles(bench, runner, launcher, disk).install();
        MachineMenus.install(bench, runner, launcher, choice);
        runner.launch().subscribe(text::follow);
        RunStatus.install(bench, runner, text, warp);
        return runner;
    }

    private void addCommands(Commands commands, BooleanProperty warp) {
        Session session = runner.session();
        commands.add("Run", this::run)
                .icon(MaterialDesignP.PLAY)
                .key("F5")
                .menu(MenuName.RUN, 10)
                .toolBar(200)
                .enabledWhen(launcher.canRun());
        commands.add("Pause", session::pause)
                .icon(MaterialDesignP.PAUSE)
                .key("F7")
                .menu(MenuName.RUN, 10)
                .toolBar(210)
                .enabledWhen(runner.when(Status::isRunning));
        commands.add("Restart", () -> launcher.restart(Session::start))
                .icon(MaterialDesignR.RESTART)
                .key("Shortcut+Shift+F5")
                .menu(MenuName.RUN, 10)
                .toolBar(220)
                .enabledWhen(runner.when(Status::isOn));
        commands.add("Stop", launcher::stop)
                .icon(MaterialDesignS.STOP)
                .key("Shift+F5")
                .menu(MenuName.RUN, 10)
                .toolBar(230)
                .enabledWhen(runner.when(Status::isOn));
        warp.subscribe(session::setWarp);
        commands.add("Warp", () -> warp.set(!warp.get()))
                .icon(MaterialDesignF.FAST_FORWARD)
                .key("Shift+F7")
                .menu(MenuName.MACHINE, 30)
                .toolBar(400)
                .checkedWhen(warp);
    }

    private void run() {
        if (status().canResume()) {
            edits.thenMove(() -> runner.session().resume(Motion.RUN));
        } else {
            launcher.run(Session::start);
        }
    }

    private Status status() {
        return runner.status().getValue();
    }
}
