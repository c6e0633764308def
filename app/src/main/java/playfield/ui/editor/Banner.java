package playfield.ui.editor;

import java.util.HashMap;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import playfield.ui.widgets.Choice;
import playfield.ui.widgets.Widgets;

/** A strip above the text that tells of the file's state, and offers what can be done about it. */
final class Banner extends VBox {
    private final Map<String, Node> strips = new HashMap<>();
    private final Runnable focusText;

    Banner(Runnable focusText) {
        this.focusText = focusText;
    }

    void show(String topic, String text, Choice... choices) {
        hide(topic);
        Label words = Widgets.growing(Widgets.paragraph(text));
        words.setMaxWidth(Double.MAX_VALUE);
        HBox strip = Widgets.styled(new HBox(words), "banner", topic);
        for (Choice choice : choices) {
            strip.getChildren().add(Widgets.button(choice.label(), choice.action(), "small"));
        }
        strips.put(topic, strip);
        getChildren().add(strip);
    }

    void hide(String topic) {
        Node strip = strips.remove(topic);
        if (strip != null
                && getScene() != null
                && Widgets.contains(strip, getScene().getFocusOwner())) {
            focusText.run();
        }
        getChildren().remove(strip);
    }
}
