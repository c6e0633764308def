package playfield.ui.editor;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.text.TextFlow;
import org.fxmisc.richtext.TextExt;

/**
 * The nodes of a line in view. Runs are styled here and never in the document, for each change of which RichTextFX
 * would throw all of a line's nodes away.
 */
final class LineView {
    private final TextFlow flow;
    private final String text;
    private final List<TextExt> nodes = new ArrayList<>();
    private List<Run> runs = List.of();

    /** The number that the line had when the layers were last asked about it. */
    private int line;

    private Optional<Remark> remark = Optional.empty();

    private LineView(TextFlow flow, TextExt whole) {
        this.flow = flow;
        text = whole.getText();
        nodes.add(whole);
    }

    /** Takes over the text that RichTextFX has just made for a line, which is one node. */
    static void adopt(TextFlow flow, Function<String, List<Run>> styling) {
        var view = new LineView(flow, (TextExt) flow.getChildren().get(0));
        flow.setUserData(view);
        view.show(styling.apply(view.text));
    }

    static LineView in(Node cell) {
        return (LineView) ((Parent) cell).getChildrenUnmodifiable().get(0).getUserData();
    }

    static TextExt newNode(String text) {
        var node = new TextExt(text);
        node.setTextOrigin(VPos.TOP);
        return node;
    }

    /** Asks the layers again if the line has moved or is stale, and says whether it now needs a layout. */
    boolean update(int number, boolean stale, Layers layers) {
        if (number == line && !stale) {
            return false;
        }
        line = number;
        remark = layers.remark(number);
        List<Run> wanted = layers.runs(number, text);
        if (wanted.equals(runs)) {
            return false;
        }
        show(wanted);
        flow.applyCss();
        // Underlines and backgrounds are shapes, which only a layout makes.
        flow.requestLayout();
        return true;
    }

    Optional<Remark> remark() {
        return remark;
    }

    private void show(List<Run> wanted) {
        while (nodes.size() > wanted.size()) {
            flow.getChildren().remove(nodes.remove(nodes.size() - 1));
        }
        List<TextExt> added = new ArrayList<>();
        for (int at = 0; at < wanted.size(); at++) {
            Run run = wanted.get(at);
            boolean isNew = at >= nodes.size();
            TextExt node = isNew ? newNode(run.text()) : nodes.get(at);
            node.setText(run.text());
            if (at >= runs.size() || !run.classes().equals(runs.get(at).classes())) {
                List<String> classes = new ArrayList<>(run.classes());
                classes.add("text");
                node.getStyleClass().setAll(classes);
            }
            if (isNew) {
                added.add(node);
            }
        }
        // The selection and the backgrounds lie before the text, and the underlines and the caret after it.
        flow.getChildren().addAll(flow.getChildren().indexOf(nodes.get(nodes.size() - 1)) + 1, added);
        nodes.addAll(added);
        runs = wanted;
    }
}
