package playfield.ui.welcome;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import playfield.settings.Store;

/** The main files of the projects opened last, the latest first. */
final class RecentProjects {
    private static final String KEY = "project.recent";
    private static final int REMEMBERED = 12;

    private final Store settings;

    RecentProjects(Store settings) {
        this.settings = settings;
    }

    void add(Path mainFile) {
        settings.putPaths(
                KEY,
                Stream.concat(Stream.of(mainFile), settings.paths(KEY).stream())
                        .distinct()
                        .limit(REMEMBERED)
                        .toList());
    }

    /** One that is missing is passed over but remembered, since its disk may come back. */
    List<Path> existing() {
        return settings.paths(KEY).stream().filter(Files::exists).toList();
    }
}
