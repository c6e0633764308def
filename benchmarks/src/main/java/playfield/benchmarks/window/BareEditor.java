package playfield.benchmarks.window;

import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.stage.Stage;
import org.fxmisc.richtext.CodeArea;

/** The least that a JavaFX editor can be, which the IDE's launch is measured against. */
public final class BareEditor {
    private BareEditor() {}

    public static void main(String[] arguments) {
        Starting.finishWhenReady();
        Platform.startup(() -> {
            var area = new CodeArea("        lda #0\n".repeat(200));
            var stage = new Stage();
            stage.setScene(new Scene(area, 1280, 720));
            area.requestFocus();
            stage.show();
        });
    }
}
