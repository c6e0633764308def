package playfield.ui.registers;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import playfield.ui.frame.Dock;
import playfield.ui.frame.DockedPane;
import playfield.ui.frame.Workbench;
import playfield.ui.run.Runner;
import playfield.ui.run.ValuePrompt;
import playfield.ui.widgets.Widgets;
import playfield.workspace.debug.Halt;
import playfield.workspace.inspect.Edits;

/** The pane of registers and cycles. A register or a flag is changed by pressing it. */
public final class RegistersPane {
    private static final PseudoClass CHANGED = PseudoClass.getPseudoClass("changed");
    private static final PseudoClass SET = PseudoClass.getPseudoClass("set");

    private final FlowPane registers = Widgets.styled(new FlowPane(), "register-row");
    private final HBox flags = Widgets.styled(new HBox(), "flags");
    private final VBox rows = Widgets.styled(new VBox(), "facts");

    private final Workbench bench;
    private final Runner runner;

    private RegistersPane(Workbench bench, Runner runner) {
        this.bench = bench;
        this.runner = runner;
    }

    public static void install(Workbench bench, Runner runner) {
        var model = new RegistersViewModel();
        DockedPane pane =
                bench.addPane("Registers", Dock.RIGHT_BOTTOM, () -> new RegistersPane(bench, runner).view(model));
        pane.command().icon(MaterialDesignC.CHIP);
        ObservableValue<Optional<CpuState>> state = runner.watch(pane.showing(), CpuState::of);
        runner.launch().subscribe(launch -> model.restart());
        state.subscribe(now -> model.show(now, runner.status().getValue().halt()));
        runner.status().subscribe(status -> {
            model.show(state.getValue(), status.halt());
            if (status.halt()
                    .filter(halt -> halt.reason() == Halt.Reason.JAMMED)
                    .isPresent()) {
                pane.show();
            }
        });
    }

    private Node view(RegistersViewModel model) {
        model.shown().subscribe(shown -> shown.ifPresent(this::show));
        Label off = Widgets.paragraph(
                "The registers show here once a program runs. F10 starts it and stops at its first line.", "muted");
        ObservableValue<Boolean> on = model.shown().map(Optional::isPresent);
        VBox column = Widgets.styled(new VBox(Widgets.shownWhen(off, on.map(is -> !is))), "registers");
        List.of(registers, flags, rows).forEach(part -> column.getChildren().add(Widgets.shownWhen(part, on)));
        var scroll = new ScrollPane(column);
        scroll.setFitToWidth(true);
        scroll.setFocusTraversable(true);
        scroll.setAccessibleText("Registers");
        return scroll;
    }

    private void show(RegistersViewModel.Shown shown) {
        fill(registers, shown.registers(), RegistersPane::newRegister, this::showRegister, Button.class);
        fill(flags, shown.flags(), () -> Widgets.styled(new Button(), "flag"), this::showFlag, Button.class);
        fill(
                rows,
                shown.rows(),
                () -> new Pair("fact"),
                (pair, row) -> pair.set(row.caption(), row.text()),
                Pair.class);
    }

    private static Button newRegister() {
        var pair = new Pair("register");
        pair.value.setWrapText(false);
        return new Button("", pair);
    }

    private void showRegister(Button button, RegistersViewModel.Cell cell) {
        var pair = (Pair) button.getGraphic();
        pair.set(cell.name(), cell.value());
        pair.pseudoClassStateChanged(CHANGED, cell.changed());
        button.setAccessibleText(cell.name() + " " + cell.value());
        button.setOnAction(event -> ValuePrompt.ask(
                bench, runner, cell.name(), cell.value(), text -> Edits.register(cell.register(), text)));
    }

    private void showFlag(Button button, RegistersViewModel.Cell cell) {
        button.setText(cell.name());
        button.setAccessibleText(cell.name() + (cell.set() ? " set" : " clear"));
        button.pseudoClassStateChanged(SET, cell.set());
        button.pseudoClassStateChanged(CHANGED, cell.changed());
        button.setOnAction(event -> runner.edit(cell.name(), Edits.register(cell.register(), cell.value())));
    }

    /** Gives a pane a node for each item, reusing those that it has. */
    private static <N extends Node, T> void fill(
            Pane pane, List<T> items, Supplier<N> make, BiConsumer<N, T> show, Class<N> kind) {
        if (pane.getChildren().size() != items.size()) {
            pane.getChildren().setAll(items.stream().map(item -> make.get()).toList());
        }
        for (int i = 0; i < items.size(); i++) {
            show.accept(kind.cast(pane.getChildren().get(i)), items.get(i));
        }
    }

    private static final class Pair extends HBox {
        private final Label caption = Widgets.label("", "caption");
        private final Label value = Widgets.paragraph("", "value");

        Pair(String styleClass) {
            getStyleClass().add(styleClass);
            getChildren().addAll(caption, value);
        }

        void set(String captionText, String valueText) {
            caption.setText(captionText);
            value.setText(valueText);
        }
    }
}
