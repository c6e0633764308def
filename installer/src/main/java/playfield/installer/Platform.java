package playfield.installer;

import java.nio.file.Path;
import java.util.List;

/** What jpackage needs and gives on each system. */
enum Platform {
    LINUX("deb", "png", "playfield", "lib/runtime"),
    WINDOWS("msi", "ico", "playfield", "runtime"),
    MACOS("dmg", "icns", "playfield.app", "Contents/runtime/Contents/Home");

    final String packageType;
    final String iconType;
    final String imageFolder;
    final String runtimeFolder;

    Platform(String packageType, String iconType, String imageFolder, String runtimeFolder) {
        this.packageType = packageType;
        this.iconType = iconType;
        this.imageFolder = imageFolder;
        this.runtimeFolder = runtimeFolder;
    }

    static Platform current() {
        String name = System.getProperty("os.name");
        return name.startsWith("Windows") ? WINDOWS : name.startsWith("Mac") ? MACOS : LINUX;
    }

    /** jpackage refuses a version that starts with 0 on macOS, so there the digits after it stand alone. */
    String version(String version) {
        return this == MACOS ? version.replaceFirst("^0\\.", "") : version;
    }

    List<String> imageOptions() {
        // Without a console, the command line's output would be lost.
        return this == WINDOWS ? List.of("--win-console") : List.of();
    }

    List<String> packageOptions(Path sources) {
        return switch (this) {
            case LINUX ->
                List.of(
                        "--linux-shortcut",
                        "--linux-app-category",
                        "devel",
                        "--linux-package-deps",
                        "libgtk-3-0 | libgtk-3-0t64",
                        "--resource-dir",
                        sources.resolve("linux").toString());
            case WINDOWS -> List.of("--win-menu", "--win-dir-chooser", "--win-per-user-install");
            case MACOS -> List.of();
        };
    }
}
