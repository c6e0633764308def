package playfield.ui.editor;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import javafx.scene.Node;
import org.fxmisc.richtext.model.Paragraph;
import org.fxmisc.richtext.model.StyleSpans;

/** Joins the features' decorations, line marks and inlays, and brings the lines near the view up to date with them. */
final class Layers {
    private final CodeText area;
    final List<Decoration.Layer> decorations = new ArrayList<>();
    final List<IntFunction<List<String>>> lineMarks = new ArrayList<>();
    final List<IntFunction<Optional<Node>>> inlays = new ArrayList<>();

    final List<IntFunction<Optional<Remark>>> remarks = new ArrayList<>();

    Layers(CodeText area) {
        this.area = area;
    }

    /** Restyles those of these lines that need it, and says whether any did. */
    boolean restyle(int first, int last) {
        boolean changed = false;
        for (int line = first; line <= last; line++) {
            changed |= restyleText(line);
            changed |= restyleLine(line);
        }
        return changed;
    }

    Optional<Node> inlay(int line) {
        return inlays.stream().flatMap(source -> source.apply(line).stream()).findFirst();
    }

    Optional<Remark> remark(int line) {
        return remarks.stream().flatMap(source -> source.apply(line).stream()).findFirst();
    }

    boolean restyleText(int line) {
        Paragraph<LineStyle, String, List<String>> paragraph = area.getParagraph(line - 1);
        if (paragraph.length() == 0) {
            return false;
        }
        List<Decoration> all = new ArrayList<>();
        for (Decoration.Layer layer : decorations) {
            all.addAll(layer.of(line, paragraph.getText()));
        }
        StyleSpans<List<String>> wanted = Decoration.merge(all, paragraph.length());
        if (wanted.equals(paragraph.getStyleSpans())) {
            return false;
        }
        area.setStyleSpans(line - 1, 0, wanted);
        return true;
    }

    private boolean restyleLine(int line) {
        List<String> classes = new ArrayList<>(0);
        lineMarks.forEach(marks -> classes.addAll(marks.apply(line)));
        var wanted = new LineStyle(
                classes, inlay(line).map(node -> Math.ceil(node.prefHeight(-1))).orElse(0.0));
        if (wanted.equals(area.getParagraph(line - 1).getParagraphStyle())) {
            return false;
        }
        area.setParagraphStyle(line - 1, wanted);
        return true;
    }
}
