package playfield.installer;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Makes an archive and this system's package in {@code installer/target/dist}, from the jars that Maven has built. */
public final class Installer {
    private static final String MODULES = "javafx.controls,java.desktop,java.logging,java.management,java.sql,"
            + "jdk.management,jdk.unsupported,jdk.zipfs,jdk.charsets";

    private final Platform platform = Platform.current();
    private final Path root;
    private final String version;
    private final Path work;
    private final Path dist;
    private final Path icon;

    private Installer(Path root, String version) {
        this.root = root;
        this.version = version;
        this.work = root.resolve("installer/target/work");
        this.dist = root.resolve("installer/target/dist");
        this.icon = work.resolve("playfield." + platform.iconType);
    }

    /** Takes the checkout's folder and the version. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        new Installer(Path.of(arguments[0]), arguments[1]).make();
    }

    private void make() throws IOException, InterruptedException {
        makeEmpty(work);
        makeEmpty(dist);
        Files.write(icon, Icon.of(platform));
        Path image = makeImage();
        String system = platform.name().toLowerCase(Locale.ROOT) + "-" + System.getProperty("os.arch");
        run(List.of("tar", "-czf", "../dist/playfield-" + version + "-" + system + ".tar.gz", platform.imageFolder));

        List<String> command = jpackage(platform.packageType, dist);
        command.addAll(List.of("--app-image", image.toString()));
        command.addAll(List.of("--license-file", root.resolve("LICENSE").toString()));
        command.addAll(platform.packageOptions(root.resolve("installer/src/main")));
        run(command);
        System.out.println("The archive and the package are in " + dist);
    }

    private Path makeImage() throws IOException, InterruptedException {
        List<String> command = jpackage("app-image", work);
        command.addAll(List.of("--input", gatherInput().toString()));
        command.addAll(List.of("--main-jar", "playfield.jar", "--main-class", "playfield.cli.Main"));
        command.addAll(List.of("--module-path", pathList("module-path"), "--add-modules", MODULES));
        // The runtime keeps its own java, since generator scripts run in a process of their own.
        command.addAll(List.of("--jlink-options", "--strip-debug --no-man-pages --no-header-files"));
        for (String option : javaOptions()) {
            command.addAll(List.of("--java-options", option));
        }
        command.addAll(platform.imageOptions());
        run(command);

        Path image = work.resolve(platform.imageFolder);
        // A linked runtime has no class-data archive, without which every command starts more slowly.
        run(List.of(
                image.resolve(platform.runtimeFolder).resolve("bin/java").toString(), "-Xshare:dump", "-Xlog:disable"));
        return image;
    }

    private Path gatherInput() throws IOException {
        Path input = Files.createDirectory(work.resolve("input"));
        List<Path> files = new ArrayList<>();
        Stream.of("app/target/playfield.jar", "LICENSE", "NOTICES.md").forEach(name -> files.add(root.resolve(name)));
        Arrays.stream(pathList("class-path").split(File.pathSeparator)).forEach(jar -> files.add(Path.of(jar)));
        for (Path file : files) {
            Files.copy(file, input.resolve(file.getFileName()));
        }
        // The jar holds the examples for the window; these are for the command line.
        try (Stream<Path> examples = Files.walk(root.resolve("examples"))) {
            for (Path file : examples.toList()) {
                Files.copy(file, input.resolve(root.relativize(file)));
            }
        }
        return input;
    }

    private List<String> javaOptions() throws IOException {
        List<String> options = new ArrayList<>(List.of("--enable-native-access=javafx.graphics"));
        for (String file : List.of("app/src/main/launcher/window.options", "emulator/jit.options")) {
            Files.readAllLines(root.resolve(file)).stream()
                    .filter(line -> line.startsWith("-"))
                    .forEach(options::add);
        }
        options.add("-Dplayfield.checkout=$APPDIR");
        return options;
    }

    private List<String> jpackage(String type, Path destination) {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "jpackage").toString());
        command.addAll(List.of("--type", type, "--dest", destination.toString(), "--icon", icon.toString()));
        command.addAll(List.of("--name", "playfield", "--app-version", platform.version(version)));
        command.addAll(List.of("--vendor", "Playfield", "--description", "An IDE for Atari 8-bit programs"));
        return command;
    }

    private String pathList(String name) throws IOException {
        return Files.readString(root.resolve("app/target").resolve(name)).strip();
    }

    private void run(List<String> command) throws IOException, InterruptedException {
        int status = new ProcessBuilder(command)
                .directory(work.toFile())
                .inheritIO()
                .start()
                .waitFor();
        if (status != 0) {
            throw new IOException(command.get(0) + " failed with status " + status);
        }
    }

    private static void makeEmpty(Path folder) throws IOException {
        try (Stream<Path> old = Files.walk(Files.createDirectories(folder))) {
            for (Path file : old.skip(1).sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }
}
