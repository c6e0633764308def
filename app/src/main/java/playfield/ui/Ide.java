package playfield.ui;

import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import org.jspecify.annotations.Nullable;
import playfield.settings.UserFolders;
import playfield.themes.Fonts;
import playfield.ui.frame.Workbench;
import playfield.ui.session.Session;
import playfield.ui.widgets.Chooser;

/** The window. */
public final class Ide {
    private Ide() {}

    /**
     * Opens the window on a project or a file, or with null as the user left it, and returns when it has closed.
     *
     * @throws UnsupportedOperationException if there is no display, or no GTK
     */
    public static void open(@Nullable Path path) {
        var closed = new CompletableFuture<Boolean>();
        Preload.start();
        Platform.startup(() -> {
            try {
                Stage stage = new Stage();
                Workbench bench = assemble(stage, UserFolders.find(), Chooser.over(stage));
                Session.start(bench, path);
                stage.show();
                // The editor is drawn and takes keys first. The docks have their sizes already, so nothing moves.
                afterFirstFrame(bench::fill);
                stage.addEventHandler(WindowEvent.WINDOW_HIDDEN, event -> closed.complete(true));
            } catch (RuntimeException | LinkageError fault) {
                closed.completeExceptionally(fault);
            }
        });
        try {
            closed.join();
        } finally {
            Platform.exit();
        }
    }

    /** Fills a stage and shows it, on the JavaFX thread. */
    public static Workbench show(Stage stage, UserFolders folders, Chooser chooser, @Nullable Path path) {
        Workbench bench = assemble(stage, folders, chooser);
        bench.fill();
        Session.start(bench, path);
        stage.show();
        return bench;
    }

    private static Workbench assemble(Stage stage, UserFolders folders, Chooser chooser) {
        Fonts.load();
        var bench = new Workbench(stage, folders, chooser);
        Features.ALL.forEach(feature -> feature.install(bench));
        bench.assemble();
        return bench;
    }

    private static void afterFirstFrame(Runnable action) {
        new AnimationTimer() {
            private boolean drawn;

            @Override
            public void handle(long now) {
                if (drawn) {
                    stop();
                    action.run();
                }
                drawn = true;
            }
        }.start();
    }
}
