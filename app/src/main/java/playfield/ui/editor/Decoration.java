package playfield.ui.editor;

import java.util.List;

/** A style class on the columns of one line from {@code start} up to {@code end}. What lies past the line is ignored. */
public record Decoration(int start, int end, String styleClass) {
    /** A source of decorations. It is asked only about lines in view, and often, so it must be quick. */
    public interface Layer {
        List<Decoration> of(int line, String text);
    }
}
