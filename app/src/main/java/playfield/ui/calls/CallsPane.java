package playfield.ui.calls;

import java.util.List;
import java.util.Locale;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignH;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;
import playfield.ui.frame.Dock;
import playfield.ui.frame.Workbench;
import playfield.ui.run.Runner;
import playfield.ui.run.RunningText;
import playfield.ui.widgets.LiveList;
import playfield.ui.widgets.Widgets;
import playfield.workspace.inspect.Call;

/** The pane of the calls and interrupts that are open at a stop. */
public final class CallsPane {
    private CallsPane() {}

    public static void install(Workbench bench, Runner runner, RunningText running) {
        bench.addLivePane("Calls", Dock.RIGHT_BOTTOM, showing -> view(runner, running, showing))
                .command()
                .icon(MaterialDesignL.LAYERS_OUTLINE);
    }

    private static Node view(Runner runner, RunningText running, ObservableValue<Boolean> showing) {
        var list = new LiveList<Call>(
                "Call stack",
                "The call stack shows here while a program is paused.",
                call -> node(call, running),
                call -> call.routine() + " " + call.interrupt() + " at " + running.renumber(call.place()));
        runner.watchStops(showing, Call::stack).subscribe(calls -> list.setRows(calls.orElse(List.of())));
        list.onChosen(call -> call.source().ifPresent(running::peek));
        list.onActivated(call -> call.source().ifPresent(running::reveal));
        Button back = list.button(
                MaterialDesignH.HISTORY,
                "Go back to just before it was entered",
                "Backspace",
                call -> runner.session().goToMoment(call.entered().orElse(0)));
        HBox bar = Widgets.styled(
                new HBox(Widgets.label("Innermost first", "detail"), Widgets.spring(), back), "pane-bar");
        return Widgets.styled(new VBox(bar, list.node()), "calls", "debug-pane");
    }

    private static Node node(Call call, RunningText running) {
        HBox row = Widgets.styled(new HBox(Widgets.label(call.routine(), "mono")), "row");
        if (!call.interrupt().isEmpty()) {
            row.getChildren().add(Widgets.whole(call.interrupt().toUpperCase(Locale.ROOT), "badge"));
        }
        row.getChildren().addAll(Widgets.spring(), running.renumbering(Widgets.whole(call.place(), "detail")));
        return row;
    }
}
