package playfield.ui.disassembly;

import java.util.function.IntConsumer;
import javafx.beans.binding.Bindings;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import playfield.ui.run.RunningText;
import playfield.ui.widgets.Widgets;
import playfield.workspace.debug.SourceLine;
import playfield.workspace.inspect.Disassembly;

/** One instruction, with the line that made it. */
final class DisassemblyRow extends HBox {
    private static final PseudoClass NEXT = PseudoClass.getPseudoClass("next");
    private static final PseudoClass CHOSEN = PseudoClass.getPseudoClass("chosen");
    private static final PseudoClass CHANGED = PseudoClass.getPseudoClass("changed");
    private static final PseudoClass SET = PseudoClass.getPseudoClass("set");

    private final Label dot = Widgets.whole("", "breakpoint");
    private final Label address = Widgets.whole("", "address");
    private final Label bytes = Widgets.whole("", "bytes");
    private final Label label = Widgets.whole("", "names");
    private final Label text = Widgets.whole("", "instruction");
    private final Label cycles = Widgets.whole("", "cycles");
    private final Label source = Widgets.label("", "origin");
    private final StringProperty origin = new SimpleStringProperty("");
    private int start;

    DisassemblyRow(RunningText running, IntConsumer choose, Runnable toggleBreakpoint) {
        source.textProperty()
                .bind(Bindings.createStringBinding(
                        () -> running.renumber(origin.get()), origin, running.renumberings()));
        getStyleClass().add("address-row");
        dot.setGraphic(Widgets.styled(new Region(), "dot"));
        addEventFilter(MouseEvent.MOUSE_PRESSED, event -> choose.accept(start));
        dot.setOnMousePressed(event -> toggleBreakpoint.run());
        getChildren().addAll(dot, address, bytes, label, text, cycles, source);
    }

    void show(DisassemblyModel.Row row) {
        Disassembly.Row code = row.code();
        start = code.address();
        pseudoClassStateChanged(NEXT, row.isNext());
        pseudoClassStateChanged(CHOSEN, row.chosen());
        pseudoClassStateChanged(CHANGED, code.changed());
        dot.pseudoClassStateChanged(SET, row.hasBreakpoint());
        address.setText("%04X".formatted(start));
        bytes.setText(code.bytes());
        label.setText(code.label());
        text.setText(code.text());
        cycles.setText(code.cycles());
        origin.set(code.source()
                .map(span -> (code.changed() ? "no longer " : "") + SourceLine.of(span) + "  "
                        + span.text().lines().findFirst().orElse(""))
                .orElse(""));
    }
}
