package playfield.ui.editor;

import java.util.List;
import javafx.scene.text.TextFlow;

/** A line's style classes, and the height in pixels kept free under it for an inlay. */
public record LineStyle(List<String> classes, double spaceBelow) {
    static final LineStyle PLAIN = new LineStyle(List.of(), 0);

    void applyTo(TextFlow line) {
        line.getStyleClass().addAll(classes);
        if (spaceBelow > 0) {
            // A border, since the style sheet sets the padding.
            line.setStyle("-fx-border-color: transparent; -fx-border-width: 0 0 " + spaceBelow + " 0");
        }
    }
}
