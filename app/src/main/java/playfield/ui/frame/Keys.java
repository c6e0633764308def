package playfield.ui.frame;

import java.util.Map;
import javafx.scene.input.KeyCombination;

/** Writes keys for people. */
final class Keys {
    private static final Map<String, String> ARROWS = Map.of("←", "Left", "→", "Right", "↑", "Up", "↓", "Down");

    private Keys() {}

    static String text(KeyCombination key) {
        String text = key.getDisplayText();
        for (Map.Entry<String, String> arrow : ARROWS.entrySet()) {
            text = text.replace(arrow.getKey(), arrow.getValue());
        }
        return text;
    }
}
