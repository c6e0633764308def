package playfield.ui.editor;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.fxmisc.richtext.model.StyleSpans;
import org.fxmisc.richtext.model.StyleSpansBuilder;

/** A style class on the columns of one line from {@code start} up to {@code end}. What lies past the line is ignored. */
public record Decoration(int start, int end, String styleClass) {
    /** A source of decorations. It is asked only about lines near the view, and often, so it must be quick. */
    public interface Layer {
        List<Decoration> of(int line, String text);
    }

    /** Overlapping decorations as runs that each carry all of their classes. */
    static StyleSpans<List<String>> merge(List<Decoration> decorations, int length) {
        var cuts = new BitSet();
        cuts.set(length);
        for (Decoration decoration : decorations) {
            cuts.set(Math.max(0, Math.min(decoration.start, length)));
            cuts.set(Math.max(0, Math.min(decoration.end, length)));
        }
        var runs = new StyleSpansBuilder<List<String>>();
        for (int from = 0; from < length; from = cuts.nextSetBit(from + 1)) {
            List<String> classes = new ArrayList<>(2);
            for (Decoration decoration : decorations) {
                if (decoration.start <= from && from < decoration.end) {
                    classes.add(decoration.styleClass);
                }
            }
            runs.add(classes, cuts.nextSetBit(from + 1) - from);
        }
        return runs.create();
    }
}
