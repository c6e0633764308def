package playfield.benchmarks.window;

import java.util.Arrays;
import javafx.application.Platform;
import javafx.collections.ListChangeListener;
import javafx.scene.Scene;
import javafx.stage.Window;
import org.fxmisc.richtext.GenericStyledArea;
import playfield.cli.Main;

/** Starts the IDE as its command line does, and prints the time at which it is ready for typing. */
public final class Starting {
    private Starting() {}

    public static void main(String[] arguments) {
        finishWhenReady();
        Main.main(Arrays.copyOfRange(arguments, 1, arguments.length));
    }

    /** A window is ready when it has been laid out with the focus in a code area, and its thread takes events again. */
    static void finishWhenReady() {
        Window.getWindows().addListener((ListChangeListener<Window>) change -> {
            Scene scene = change.getList().get(0).getScene();
            scene.addPostLayoutPulseListener(() -> {
                if (scene.getFocusOwner() instanceof GenericStyledArea) {
                    Platform.runLater(() -> Probes.finish((double) System.currentTimeMillis()));
                }
            });
        });
    }
}
