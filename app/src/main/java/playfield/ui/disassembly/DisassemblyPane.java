package playfield.ui.disassembly;

import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import playfield.assembler.source.Notation;
import playfield.ui.breakpoints.Breakpoints;
import playfield.ui.frame.Dock;
import playfield.ui.frame.DockedPane;
import playfield.ui.frame.Workbench;
import playfield.ui.run.AddressField;
import playfield.ui.run.Runner;
import playfield.ui.run.RunningText;
import playfield.ui.run.WhileOn;
import playfield.ui.widgets.AddressRows;
import playfield.ui.widgets.Widgets;
import playfield.workspace.debug.Breakpoint;
import playfield.workspace.debug.Halt;
import playfield.workspace.inspect.Disassembly;
import playfield.workspace.session.Status;

/** The pane of instructions. It comes forward at a run's first stop that has no source to show. */
public final class DisassemblyPane {
    private final Runner runner;
    private final RunningText running;
    private final Breakpoints breakpoints;
    private final DisassemblyModel model = new DisassemblyModel();
    private boolean hasComeForward;

    private DisassemblyPane(Runner runner, RunningText running, Breakpoints breakpoints) {
        this.runner = runner;
        this.running = running;
        this.breakpoints = breakpoints;
    }

    public static void install(Workbench bench, Runner runner, RunningText running, Breakpoints breakpoints) {
        var installed = new DisassemblyPane(runner, running, breakpoints);
        DockedPane pane = bench.addLivePane("Disassembly", Dock.BOTTOM, installed::view);
        pane.command().icon(MaterialDesignC.CODE_TAGS);
        runner.launch().subscribe(launch -> installed.hasComeForward = false);
        runner.status().subscribe(status -> {
            if (hasNoSource(status) && !installed.hasComeForward) {
                installed.hasComeForward = true;
                pane.show();
            }
        });
    }

    private static boolean hasNoSource(Status status) {
        return status.halt()
                .filter(halt -> halt.position().isEmpty() && halt.reason() != Halt.Reason.RETURNED)
                .isPresent();
    }

    private Node view(ObservableValue<Boolean> showing) {
        AddressRows<DisassemblyRow> rows = new AddressRows<>(
                model.cursor, () -> new DisassemblyRow(running, model.cursor::choose, this::toggleBreakpoint));
        model.rows().subscribe(shown -> {
            rows.show(shown, DisassemblyRow::show);
            rows.setAccessibleText("Disassembly "
                    + model.chosen()
                            .map(row -> Notation.address(row.address()) + " " + row.text())
                            .orElse(""));
        });
        runner.watch(showing, breakpoints.sent(), (debugger, sent) -> DisassemblyModel.Reading.of(debugger))
                .subscribe(reading ->
                        model.show(reading, !runner.status().getValue().isRunning()));
        runner.status().subscribe((before, now) -> {
            if (before.isRunning() && !now.isRunning()) {
                model.goToNext();
            }
        });
        Widgets.onActivate(
                rows, () -> model.chosen().flatMap(Disassembly.Row::source).ifPresent(running::reveal));
        Widgets.onKey(rows, "F9", this::toggleBreakpoint);
        Widgets.onKey(rows, "Shortcut+F10", this::runToChosen);
        Widgets.onKey(rows, "Home", model::goToNext);

        HBox bar = new HBox(
                AddressField.of(runner, address -> {
                    model.goTo(address);
                    rows.requestFocus();
                }),
                Widgets.iconButton(
                        MaterialDesignC.CROSSHAIRS_GPS, "Go to the next instruction (Home)", model::goToNext),
                Widgets.iconButton(
                        MaterialDesignA.ARROW_COLLAPSE_DOWN, "Run to the chosen instruction", this::runToChosen));
        var content = new VBox(Widgets.styled(bar, "pane-bar"), Widgets.growing(rows));
        return Widgets.styled(
                WhileOn.show(runner, content, "The machine's code shows here once a program runs."),
                "disassembly",
                "debug-pane");
    }

    private void toggleBreakpoint() {
        model.chosenName().ifPresent(name -> breakpoints.toggle(new Breakpoint.Address(name)));
    }

    private void runToChosen() {
        model.chosen().ifPresent(row -> runner.session().runTo(row.address()));
    }
}
