package playfield.settings;

import java.nio.file.Path;
import playfield.documents.FileNames;

/**
 * Where the IDE keeps the user's files.
 *
 * @param settings settings, each project's state, and drafts of unsaved text
 * @param projects where new projects and copies of the examples go
 */
public record UserFolders(Path settings, Path projects) {
    /** Both inside one folder. */
    public static UserFolders under(Path home) {
        return new UserFolders(home.resolve("settings"), home.resolve("projects"));
    }

    /** Under the system property {@code playfield.home} or the variable PLAYFIELD_HOME, else the platform's places. */
    public static UserFolders find() {
        String home = System.getProperty("playfield.home", System.getenv("PLAYFIELD_HOME"));
        if (home != null && !home.isBlank()) {
            return under(Path.of(home).toAbsolutePath());
        }
        return new UserFolders(
                Path.of(dev.dirs.ProjectDirectories.from("", "", "Playfield").configDir),
                Path.of(System.getProperty("user.home"), "Playfield"));
    }

    public Path settingsFile() {
        return settings.resolve("settings.json");
    }

    public Path stateFile(Path project) {
        return settings.resolve("projects").resolve(FileNames.digest(project) + ".json");
    }

    public Path log() {
        return settings.resolve("faults.log");
    }

    public Path trash() {
        return settings.resolve("trash");
    }

    public Path drafts() {
        return settings.resolve("drafts");
    }
}
