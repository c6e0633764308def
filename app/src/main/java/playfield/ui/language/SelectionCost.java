package playfield.ui.language;

import java.util.Optional;
import java.util.function.Function;
import javafx.scene.control.Label;
import playfield.ui.editor.Editor;
import playfield.ui.frame.Workbench;
import playfield.ui.widgets.Widgets;
import playfield.workspace.language.Cost;
import playfield.workspace.language.Source;

/** Shows in the status bar the bytes and the cycles of the selected lines. */
public final class SelectionCost {
    private SelectionCost() {}

    public static void install(Workbench bench) {
        Label label = Widgets.whole("", "selection-cost");
        Widgets.explain(
                label,
                () -> "The quickest and the slowest way from the first selected instruction to any way out of the"
                        + " selection. A loop counts once. The cycles that ANTIC takes are not counted.");
        bench.addStatusItem(790, Widgets.shownWhen(label, label.textProperty().isNotEmpty()));
        Follower follower = Follower.of(bench, SelectionCost::question, (editor, text) -> label.setText(text));
        bench.editors().active().subscribe(editor -> label.setText(""));
        bench.editors()
                .addFeature(editor -> editor.watch(editor.area().selectionProperty(), selection -> {
                    if (selection.getLength() == 0) {
                        label.setText("");
                    }
                    follower.again();
                }));
    }

    private static Optional<Function<Source, String>> question(Editor editor) {
        int start = editor.area().getSelection().getStart();
        int end = editor.area().getSelection().getEnd();
        return start == end
                ? Optional.empty()
                : Optional.of(source -> Cost.of(source, start, end)
                        .map(cost -> "Selected: " + cost.text())
                        .orElse(""));
    }
}
