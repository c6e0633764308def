package playfield.ui.screen;

import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import playfield.ui.frame.Workbench;
import playfield.ui.widgets.Widgets;

/** Lends the screen to the whole display, and gives it back to its pane. */
final class FullScreen {
    static final String KEY = "Alt+Enter";

    private final BooleanProperty on = new SimpleBooleanProperty();

    FullScreen(Workbench bench, Screen screen, Pane home) {
        Stage stage = bench.stage();
        StackPane cover = Widgets.styled(new StackPane(), "full-screen");
        on.addListener((property, before, full) -> {
            (full ? cover : home).getChildren().add(0, screen);
            // The window's own content is the root's first child, and its questions and notices come after.
            List<Node> layers = ((Pane) stage.getScene().getRoot()).getChildren();
            layers.get(0).setVisible(!full);
            if (full) {
                layers.add(1, cover);
            } else {
                layers.remove(cover);
            }
            // Escape, the usual way out, is a key of the Atari's.
            stage.setFullScreenExitKeyCombination(KeyCombination.NO_MATCH);
            stage.setFullScreenExitHint("Press " + KEY + " to leave full screen");
            stage.setFullScreen(full);
            screen.requestFocus();
        });
        stage.fullScreenProperty().addListener((property, before, full) -> on.set(full && on.get()));
    }

    ObservableValue<Boolean> isOn() {
        return on;
    }

    void toggle() {
        on.set(!on.get());
    }

    void leave() {
        on.set(false);
    }
}
