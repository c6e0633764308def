package playfield.ui.editor;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** A stretch of a line that is drawn in one style. */
record Run(String text, List<String> classes) {
    /** Each is a node, and JavaFX takes seconds over a line of many thousands. The last holds all the rest. */
    private static final int MOST = 1000;

    /** Cuts a line where its decorations begin and end. Even an empty line has a run, which gives it its height. */
    static List<Run> of(String text, List<Decoration> decorations) {
        if (text.isEmpty()) {
            return List.of(new Run("", List.of()));
        }
        var cuts = new BitSet();
        cuts.set(text.length());
        for (Decoration decoration : decorations) {
            cuts.set(Math.max(0, Math.min(decoration.start(), text.length())));
            cuts.set(Math.max(0, Math.min(decoration.end(), text.length())));
        }
        List<Run> runs = new ArrayList<>();
        for (int from = 0, to; from < text.length(); from = to) {
            to = runs.size() == MOST - 1 ? text.length() : cuts.nextSetBit(from + 1);
            List<String> classes = new ArrayList<>(2);
            for (Decoration decoration : decorations) {
                if (decoration.start() <= from && to <= decoration.end()) {
                    classes.add(decoration.styleClass());
                }
            }
            runs.add(new Run(text.substring(from, to), classes));
        }
        return runs;
    }
}
