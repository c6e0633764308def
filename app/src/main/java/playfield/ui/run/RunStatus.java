package playfield.ui.run;

import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import playfield.assembler.result.Build;
import playfield.assembler.source.Notation;
import playfield.ui.frame.Workbench;
import playfield.ui.widgets.Widgets;
import playfield.workspace.debug.Halt;
import playfield.workspace.debug.SourceLine;
import playfield.workspace.session.Status;

/** Says in the status bar what the machine is doing, and when it is running code that has since been edited. */
final class RunStatus {
    private RunStatus() {}

    static void install(Workbench bench, Runner runner, ObservableValue<Boolean> warp) {
        ObservableValue<Status> status = runner.status();
        Label label = Widgets.label("", "run-status");
        label.textProperty()
                .bind(Bindings.createStringBinding(() -> text(status.getValue(), warp.getValue()), status, warp));
        bench.addStatusItem(200, Widgets.shownWhen(label, runner.when(Status::isOn)));

        ObservableValue<Optional<Build>> latest = bench.projects().build();
        ObservableValue<Boolean> outdated = Bindings.createBooleanBinding(
                () -> runner.launch()
                        .getValue()
                        .flatMap(launch -> launch.program().source())
                        .flatMap(running -> latest.getValue()
                                .filter(build ->
                                        build.succeeded() && !build.segments().equals(running.segments())))
                        .isPresent(),
                runner.launch(),
                latest);
        Button restart =
                Widgets.button("Restart to run your edits", bench.commands().named("Restart")::run, "outdated");
        restart.setFocusTraversable(false);
        bench.addStatusItem(210, Widgets.shownWhen(restart, outdated));
    }

    static String text(Status status, boolean warp) {
        if (status.halt().isPresent()) {
            return text(status.halt().get());
        }
        if (status.returned()) {
            return "The program returned";
        }
        return (status.replaying() ? "Replaying input" : "Running") + (warp ? " in warp" : "");
    }

    private static String text(Halt halt) {
        String place = halt.position()
                .map(position -> SourceLine.of(position.span()).toString())
                .orElse(Notation.address(halt.address()));
        String what =
                switch (halt.reason()) {
                    case BREAKPOINT -> "Breakpoint at " + place;
                    case ALARM -> "Stopped at " + place;
                    case JAMMED -> "The CPU jammed at " + place;
                    case RETURNED -> "The program returned";
                    case START_OF_HISTORY -> "Start of history, at " + place;
                    default -> "Paused at " + place;
                };
        return halt.note().isEmpty() ? what : what + ": " + halt.note();
    }
}
