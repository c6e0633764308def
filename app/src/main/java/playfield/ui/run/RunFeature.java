package playfield.ui.run;

import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import playfield.ui.frame.Commands;
import playfield.ui.frame.MenuName;
import playfield.ui.frame.Workbench;
import playfield.workspace.debug.Motion;
import playfield.workspace.session.Session;
import playfield.workspace.session.SoundDevice;
import playfield.workspace.session.Status;

/** Gives the window its session, and the commands that start, stop and step it. */
public final class RunFeature {
    private final Runner runner;
    private final Launcher launcher;

    private RunFeature(Runner runner, Launcher launcher) {
        this.runner = runner;
        this.launcher = launcher;
    }

    public static Runner install(Workbench bench) {
        var session = new Session(SoundDevice::open);
        bench.onClosed(session::close);
        bench.addStylesheet("run.css");
        var runner = new Runner(session, Platform::runLater, bench.dialogs()::error);
        var choice = new MachineChoice(bench.settings());
        var disk = new DiskKeeper(bench, runner);
        var launcher = new Launcher(bench, runner, choice, disk);
        var warp = new SimpleBooleanProperty();
        new RunFeature(runner, launcher).addCommands(bench.commands(), warp);
        new MachineFiles(bench, runner, launcher, disk).install();
        MachineMenus.install(bench, runner, launcher, choice);
        RunStatus.install(bench, runner, warp);
        return runner;
    }

    private void addCommands(Commands commands, BooleanProperty warp) {
        Session session = runner.session();
        ObservableValue<Boolean> canStep = Bindings.createBooleanBinding(
                () -> status().canResume()
                        || (!status().isOn() && launcher.canRun().getValue()),
                runner.status(),
                launcher.canRun());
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
        commands.add("Step Over", () -> step(Motion.STEP_OVER))
                .icon(MaterialDesignD.DEBUG_STEP_OVER)
                .key("F10")
                .menu(MenuName.RUN, 20)
                .toolBar(310)
                .enabledWhen(canStep);
        commands.add("Step Into", () -> step(Motion.STEP_INTO))
                .icon(MaterialDesignD.DEBUG_STEP_INTO)
                .key("F11")
                .menu(MenuName.RUN, 20)
                .toolBar(320)
                .enabledWhen(canStep);
        commands.add("Step Out", () -> step(Motion.STEP_OUT))
                .icon(MaterialDesignD.DEBUG_STEP_OUT)
                .key("Shift+F11")
                .menu(MenuName.RUN, 20)
                .toolBar(330)
                .enabledWhen(runner.when(Status::canResume));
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
            runner.session().resume(Motion.RUN);
        } else {
            launcher.run(Session::start);
        }
    }

    /** With the machine off, the first step is to the program's first instruction. */
    private void step(Motion motion) {
        if (status().isOn()) {
            runner.session().resume(motion);
        } else {
            launcher.run(Session::startPaused);
        }
    }

    private Status status() {
        return runner.status().getValue();
    }
}
