package playfield.ui.run;

import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import playfield.assembler.source.Notation;
import playfield.ui.frame.Workbench;
import playfield.ui.widgets.Widgets;
import playfield.workspace.debug.Halt;
import playfield.workspace.debug.SourceLine;
import playfield.workspace.inspect.Shown;
import playfield.workspace.session.Status;

/** Says in the status bar what the machine is doing. */
final class RunStatus {
    private RunStatus() {}

    static void install(Workbench bench, Runner runner, RunningText running, ObservableValue<Boolean> warp) {
        ObservableValue<Status> status = runner.status();
        Label label = Widgets.label("", "run-status");
        label.textProperty()
                .bind(Bindings.createStringBinding(
                        () -> running.renumber(text(status.getValue(), warp.getValue())),
                        status,
                        warp,
                        running.renumberings()));
        bench.addStatusItem(200, Widgets.shownWhen(label, runner.when(Status::isOn)));
        ObservableValue<Boolean> hasSource = runner.when(
                now -> now.launch().flatMap(launch -> launch.program().source()).isPresent());
        ObservableValue<String> shown = runner.watch(hasSource, Shown::now).map(words -> words.orElse(""));
        Label phase = Widgets.whole("", "phase-status");
        phase.textProperty().bind(shown);
        Widgets.explain(phase, () -> "The Phase that is in memory, and the Banks that are switched in");
        bench.addStatusItem(
                201, Widgets.shownWhen(phase, hasSource.flatMap(on -> shown.map(words -> on && !words.isEmpty()))));
    }

    static String text(Status status, boolean warp) {
        if (status.halt().isPresent()) {
            return text(status.halt().get(), status.inPast());
        }
        if (status.returned()) {
            return "The program returned";
        }
        return (status.inPast() ? "Replaying history" : status.replaying() ? "Replaying input" : "Running")
                + (warp ? " in warp" : "");
    }

    private static String text(Halt halt, boolean inPast) {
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
        // A check stands one step back, before the fault, and that is no journey.
        boolean travelled = inPast && halt.reason() != Halt.Reason.ALARM;
        return what + (travelled ? ", in the past" : "") + (halt.note().isEmpty() ? "" : ": " + halt.note());
    }
}
