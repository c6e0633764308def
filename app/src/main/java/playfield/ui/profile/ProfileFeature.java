package playfield.ui.profile;

import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import playfield.ui.branches.BranchesPane;
import playfield.ui.frame.Dock;
import playfield.ui.frame.DockedPane;
import playfield.ui.frame.MenuName;
import playfield.ui.frame.Workbench;
import playfield.ui.measured.MeasuredBranches;
import playfield.ui.measured.MeasuredGutter;
import playfield.ui.run.Runner;
import playfield.ui.run.RunningText;
import playfield.workspace.profile.Meter;
import playfield.workspace.profile.Scope;
import playfield.workspace.session.Status;

/** Measures every run, and installs all that shows the measurements. */
public final class ProfileFeature {
    private final Runner runner;
    private final ObjectProperty<Scope> scope = new SimpleObjectProperty<>(Scope.WHOLE_RUN);

    private ProfileFeature(Runner runner) {
        this.runner = runner;
    }

    public static void install(Workbench bench, Runner runner, RunningText running, BranchesPane branches) {
        runner.session().addProbe(Meter::new);
        bench.addStylesheet("profile.css");
        MeasuredBranches.install(branches, runner);
        new ProfileFeature(runner).install(bench, running);
    }

    private void install(Workbench bench, RunningText running) {
        var stopwatch = new StopwatchFeature(bench, runner, running);
        var actions = new ProfilePane.Actions(this::goToWorstFrame, this::reset);
        DockedPane pane = bench.addLivePane(
                "Profile",
                Dock.BOTTOM,
                showing -> new ProfilePane(runner, running, showing, scope, actions, stopwatch.bar()).node());
        pane.command().icon(MaterialDesignS.SPEEDOMETER);
        stopwatch.install(pane::show);
        // With the pane out of sight, nothing would say that the gutter shows a single frame.
        MeasuredGutter.install(
                bench,
                runner,
                running,
                pane.showing().flatMap(seen -> seen ? scope : null).orElse(Scope.WHOLE_RUN));
        bench.commands()
                .add("Go to Worst Frame", actions.goToWorstFrame())
                .menu(MenuName.DEBUG, 60)
                .enabledWhen(runner.hasAtari());
        bench.commands()
                .add("Reset Measurements", actions.reset())
                .menu(MenuName.DEBUG, 60)
                .enabledWhen(runner.when(Status::isOn));
    }

    private void goToWorstFrame() {
        runner.whenDone(
                "find the worst frame",
                runner.session()
                        .query(debugger -> Meter.in(debugger).worstFrame().map(Meter.in(debugger)::startOf)),
                found -> found.flatMap(worst -> worst).ifPresent(moment -> {
                    scope.set(Scope.WORST_FRAME);
                    runner.session().goToMoment(moment);
                }));
    }

    private void reset() {
        runner.whenDone(
                "reset the measurements",
                runner.session().query(debugger -> {
                    Meter.in(debugger).reset();
                    return true;
                }),
                done -> runner.lookAgain());
    }
}
