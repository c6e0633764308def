package playfield.ui.session;

import java.util.List;
import javafx.animation.PauseTransition;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import javafx.util.Duration;
import playfield.documents.FileNames;
import playfield.settings.Store;
import playfield.themes.Logo;
import playfield.ui.frame.Workbench;

/** The window's title, and its size and place from one run to the next. */
public final class WindowState {
    private static final int MIN_WIDTH = 800;
    private static final int MIN_HEIGHT = 520;

    private WindowState() {}

    public static void install(Workbench bench) {
        Stage stage = bench.stage();
        stage.titleProperty()
                .bind(bench.projects()
                        .current()
                        .map(open -> open.map(project -> FileNames.ofProject(project.mainFile()) + " – Playfield")
                                .orElse("Playfield")));

        stage.getIcons().add(Logo.image(64));
        restore(stage, bench.settings());
        // A window manager reports the new size of a maximised window before it reports why.
        var settled = new PauseTransition(Duration.millis(500));
        settled.setOnFinished(event -> {
            stage.setMinWidth(MIN_WIDTH);
            stage.setMinHeight(MIN_HEIGHT);
            remember(stage, bench.settings());
        });
        for (ObservableValue<?> value :
                List.of(stage.xProperty(), stage.yProperty(), stage.widthProperty(), stage.heightProperty())) {
            value.addListener((property, before, now) -> settled.playFromStart());
        }
        stage.addEventHandler(WindowEvent.WINDOW_SHOWN, event -> settled.playFromStart());
        bench.onClosed(() -> {
            settled.stop();
            remember(stage, bench.settings());
        });
    }

    private static void restore(Stage stage, Store settings) {
        int x = settings.number("window.x", Integer.MIN_VALUE);
        int y = settings.number("window.y", Integer.MIN_VALUE);
        List<Screen> under = Screen.getScreensForRectangle(x, y, MIN_WIDTH, 1);
        Rectangle2D room = (under.isEmpty() ? Screen.getPrimary() : under.get(0)).getVisualBounds();
        double width = Math.min(Math.max(MIN_WIDTH, settings.number("window.width", 1440)), room.getWidth());
        double height = Math.min(Math.max(MIN_HEIGHT, settings.number("window.height", 900)), room.getHeight());
        stage.setWidth(width);
        stage.setHeight(height);
        // JavaFX on GTK can shrink a new window to its least size, so that is the wanted one until the window settles.
        stage.setMinWidth(width);
        stage.setMinHeight(height);
        stage.setX(room.getMinX()
                + (under.isEmpty()
                        ? (room.getWidth() - width) / 2
                        : within(x - room.getMinX(), room.getWidth() - width)));
        stage.setY(room.getMinY()
                + (under.isEmpty()
                        ? (room.getHeight() - height) / 2
                        : within(y - room.getMinY(), room.getHeight() - height)));
        if (settings.flag("window.maximized", false)) {
            stage.setMaximized(true);
        }
    }

    private static double within(double value, double most) {
        return Math.max(0, Math.min(value, most));
    }

    private static void remember(Stage stage, Store settings) {
        settings.put("window.maximized", stage.isMaximized());
        if (!stage.isMaximized() && !stage.isFullScreen() && !stage.isIconified()) {
            settings.put("window.x", (int) stage.getX());
            settings.put("window.y", (int) stage.getY());
            settings.put("window.width", (int) stage.getWidth());
            settings.put("window.height", (int) stage.getHeight());
        }
    }
}
