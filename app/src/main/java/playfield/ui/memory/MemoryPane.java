package playfield.ui.memory;

import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;
import playfield.ui.breakpoints.Breakpoints;
import playfield.ui.frame.Dock;
import playfield.ui.frame.DockedPane;
import playfield.ui.frame.Workbench;
import playfield.ui.run.AddressField;
import playfield.ui.run.CaretSymbol;
import playfield.ui.run.Runner;
import playfield.ui.run.RunningText;
import playfield.ui.run.ValuePrompt;
import playfield.ui.run.WhileOn;
import playfield.ui.widgets.AddressCursor;
import playfield.ui.widgets.AddressRows;
import playfield.ui.widgets.Widgets;
import playfield.workspace.debug.Breakpoint;
import playfield.workspace.inspect.Edits;
import playfield.workspace.inspect.LastWrite;
import playfield.workspace.inspect.MemoryCopy;
import playfield.workspace.session.Status;

/** The pane of bytes. At a stop it also says which line last wrote the chosen one, and can go back to that moment. */
public final class MemoryPane {
    private final Workbench bench;
    private final Runner runner;
    private final RunningText running;
    private final Breakpoints breakpoints;
    private final MemoryModel model = new MemoryModel();

    private MemoryPane(Workbench bench, Runner runner, RunningText running, Breakpoints breakpoints) {
        this.bench = bench;
        this.runner = runner;
        this.running = running;
        this.breakpoints = breakpoints;
    }

    public static void install(Workbench bench, Runner runner, RunningText running, Breakpoints breakpoints) {
        var installed = new MemoryPane(bench, runner, running, breakpoints);
        DockedPane pane = bench.addLivePane("Memory", Dock.BOTTOM, installed::view);
        pane.command().icon(MaterialDesignM.MEMORY);
        CaretSymbol.addCommand(bench, "Who Last Wrote This?", symbol -> {
                    runner.session().pause();
                    pane.show();
                    runner.findAddress(symbol.name(), installed.model.cursor::jumpTo);
                })
                .key("Shortcut+Alt+W")
                .enabledWhen(runner.when(Status::isOn));
    }

    private Node view(ObservableValue<Boolean> showing) {
        AddressCursor cursor = model.cursor;
        AddressRows<MemoryRow> rows = new AddressRows<>(cursor, () -> new MemoryRow(cursor::choose));
        rows.accessibleTextProperty().bind(model.chosen().map(words -> "Memory " + words));
        model.rows().subscribe(shown -> rows.show(shown, MemoryRow::show));
        runner.watch(showing, MemoryCopy::of).subscribe(model::show);
        Widgets.onKey(rows, "Left", () -> cursor.choose(cursor.chosen() - 1));
        Widgets.onKey(rows, "Right", () -> cursor.choose(cursor.chosen() + 1));
        Widgets.onKey(rows, "F2", this::askForBytes);
        Widgets.onKey(rows, "F9", this::breakOnWrite);
        Widgets.onActivate(rows, () -> model.chosenSource().ifPresent(running::reveal));
        rows.setOnKeyTyped(event -> {
            if (!event.isShortcutDown() && !event.isAltDown()) {
                event.getCharacter().chars().forEach(character -> type((char) character));
            }
        });

        ToggleButton codes = Widgets.iconToggle(MaterialDesignT.TELEVISION_CLASSIC, "Show text as screen codes");
        codes.selectedProperty().bindBidirectional(model.screenCodes);
        Label chosen = Widgets.whole("", "mono", "chosen-byte");
        chosen.textProperty().bind(model.chosen());
        HBox bar = new HBox(
                AddressField.of(runner, address -> {
                    cursor.jumpTo(address);
                    rows.requestFocus();
                }),
                chosen,
                lastWrite(showing),
                Widgets.spring(),
                Widgets.iconButton(MaterialDesignP.PENCIL_OUTLINE, "Change bytes (F2)", this::askForBytes),
                Widgets.iconButton(MaterialDesignR.RECORD_CIRCLE_OUTLINE, "Break on a write (F9)", this::breakOnWrite),
                codes);
        var content = new VBox(Widgets.styled(bar, "pane-bar"), Widgets.growing(rows));
        return Widgets.styled(
                WhileOn.show(runner, content, "Memory shows here once a program runs."), "memory", "debug-pane");
    }

    private Node lastWrite(ObservableValue<Boolean> showing) {
        ObservableValue<Boolean> paused = runner.whilePaused(showing);
        ObservableValue<Optional<Optional<LastWrite>>> answer = runner.watch(
                paused,
                model.cursor.window().map(AddressCursor.Window::chosen),
                (debugger, address) -> LastWrite.to(address, debugger));
        ObservableValue<Optional<LastWrite>> write = answer.map(found -> found.flatMap(any -> any));
        Hyperlink line = Widgets.link(
                "", () -> write.getValue().flatMap(LastWrite::source).ifPresent(running::reveal));
        line.setWrapText(false);
        line.textProperty()
                .bind(running.renumberings()
                        .flatMap(count -> write.map(found ->
                                running.renumber(found.map(LastWrite::words).orElse("")))));
        Button back = Widgets.button("Go back to it", () -> write.getValue().ifPresent(this::goBackTo), "small");
        HBox row = new HBox(
                Widgets.shownWhen(line, write.map(Optional::isPresent)),
                Widgets.shownWhen(back, write.map(Optional::isPresent)),
                Widgets.shownWhen(
                        Widgets.label("No instruction has written it since history began", "detail"),
                        answer.map(found -> found.filter(Optional::isEmpty).isPresent())));
        return Widgets.shownWhen(Widgets.styled(row, "row", "last-write"), paused);
    }

    private void goBackTo(LastWrite write) {
        runner.session().goToMoment(write.moment());
        write.source().ifPresent(running::reveal);
    }

    private void type(char character) {
        int address = model.cursor.chosen();
        model.type(character)
                .ifPresent(value -> runner.edit("the byte", Edits.memory(address, 1, Integer.toString(value))));
    }

    private void askForBytes() {
        int address = model.cursor.chosen();
        ValuePrompt.ask(
                bench, runner, "the bytes from " + model.chosenName(), "", text -> Edits.memory(address, 1, text));
    }

    private void breakOnWrite() {
        breakpoints.addAndShow(new Breakpoint.Access(model.chosenName(), 1, false, true));
    }
}
