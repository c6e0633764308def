package playfield.ui.widgets;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import javafx.stage.FileChooser;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** Asks the user for a file. A headless test has no platform dialogs, and answers in their place. */
public interface Chooser {
    Optional<Path> choose(String title, Path folder, @Nullable String nameToSave);

    /** The platform's own dialogs. */
    static Chooser over(Window owner) {
        return (title, folder, nameToSave) -> {
            var dialog = new FileChooser();
            dialog.setTitle(title);
            dialog.setInitialDirectory(Files.isDirectory(folder) ? folder.toFile() : null);
            dialog.setInitialFileName(nameToSave);
            return Optional.ofNullable(nameToSave == null ? dialog.showOpenDialog(owner) : dialog.showSaveDialog(owner))
                    .map(File::toPath);
        };
    }
}
