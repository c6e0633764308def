package playfield.ui.editor;

import java.util.function.IntConsumer;
import javafx.scene.Node;

/** A column of the gutter. The gutter makes a cell for each row in view, and reuses it as the text scrolls. */
public interface GutterColumn {
    /** The width in characters of the editor's font, so that it follows the zoom. Zero hides the column, and one
     * with a title grows to fit its figures. */
    double width();

    /** A word to stand above the column. */
    default String title() {
        return "";
    }

    /** Where the text would be cramped, columns that are spare give way, the sparest first. Zero is never spare. */
    default int spareness() {
        return 0;
    }

    GutterCell newCell();

    /** A node that fills its place if it is resizable, and otherwise stands at the right of it. */
    record GutterCell(Node node, IntConsumer showLine) {}
}
