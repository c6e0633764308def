package playfield.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import playfield.benchmarks.programs.Shape;
import playfield.benchmarks.window.BareEditor;
import playfield.benchmarks.window.Playing;
import playfield.benchmarks.window.Starting;
import playfield.benchmarks.window.Typing;

/** The window. Each row starts it through the launcher, with a class of {@code window} as the main one. */
record WindowRows(Rig rig) {
    private static final int LAUNCHES = 5;

    void launch() throws IOException, InterruptedException {
        Path target = rig.checkout().resolve("app/target");
        var bare = new ProcessBuilder(Rig.command(
                Path.of(System.getProperty("java.home"), "bin", "java"),
                List.of(
                        "--module-path=" + Files.readString(target.resolve("module-path")),
                        "--add-modules=javafx.controls",
                        "--class-path=" + classPath(),
                        BareEditor.class.getName())));
        ProcessBuilder ours = launcher(Starting.class, game());
        ProcessBuilder bareAsOurs = launcher(BareEditor.class, game());
        awaitSharing(ours, target.resolve("sharing/window.jsa"));
        double[] times = Samples.mediansInTurn(
                LAUNCHES, () -> untilReady(ours), () -> untilReady(bare), () -> untilReady(bareAsOurs));
        rig.report(Figure.ratio("Launch to a window ready for typing", times[0], "a code area", times[1], "1.2x"));
        rig.report(Figure.ratio("The same, if the code area has our launcher", times[0], "it", times[2], "none"));
    }

    /** The launcher makes the window's class archive in the background, a little after the first launch. */
    private static void awaitSharing(ProcessBuilder launch, Path archive) throws IOException, InterruptedException {
        Rig.run(launch);
        for (int second = 0; second < 90 && !Files.exists(archive); second++) {
            Thread.sleep(1_000);
        }
    }

    private static double untilReady(ProcessBuilder command) throws IOException, InterruptedException {
        long start = System.currentTimeMillis();
        return numbersFrom(command)[0] - start;
    }

    void typing() throws IOException, InterruptedException {
        Path project = Shape.ONE_FILE
                .with(Shape.ONE_FILE.usualCount())
                .writeTo(rig.scratch().resolve("typing"));
        double[] millis = numbersFrom(launcher(Typing.class, project));
        String median = "the median is ";
        rig.report(new Figure(
                "A key in 20,000 lines, 99th percentile",
                median + Figure.millis(millis[0]),
                Figure.millis(millis[1]),
                "8 ms"));
        rig.report(new Figure(
                "The same, of the first 300 keys after launch",
                median + Figure.millis(millis[2]),
                Figure.millis(millis[3]),
                "a frame, 16.7 ms"));
        rig.report(new Figure(
                "The last key to its findings, at worst",
                median + Figure.millis(millis[4]),
                Figure.millis(millis[5]),
                "150 ms"));
    }

    void playing() throws IOException, InterruptedException {
        double[] found = numbersFrom(launcher(Playing.class, game()));
        rig.report(new Figure(
                "F5 to the first instruction, warm",
                "the first takes " + Figure.millis(found[0]),
                Figure.millis(found[1]),
                "50 ms"));
        rig.report(new Figure(
                "Peak resident memory, with 10 minutes of a game",
                Figure.format("history holds %.0f MB", found[2]),
                Figure.format("%.0f MB", found[3]),
                "500 MB"));
        rig.report(
                new Figure("A paused IDE", "every thread, for 5 s", Figure.format("%.1f%% of a core", found[4]), "0"));
    }

    private Path game() {
        return rig.checkout().resolve("examples/cavern");
    }

    /** The options end with a main class, so the launcher's own becomes the first argument. */
    private ProcessBuilder launcher(Class<?> main, Path project) throws IOException {
        Path options = Files.writeString(
                rig.scratch().resolve(main.getSimpleName() + ".options"), "-cp \"" + classPath() + "\"");
        var command = new ProcessBuilder(rig.playfield(project));
        command.environment()
                .putAll(Map.of(
                        "PLAYFIELD_JAVA_OPTIONS",
                        "@" + options + " " + main.getName(),
                        "PLAYFIELD_HOME",
                        Files.createTempDirectory(rig.scratch(), "home").toString()));
        return command;
    }

    /** A class archive serves only a class path that starts with its own. */
    private String classPath() throws IOException {
        Path target = rig.checkout().resolve("app/target");
        return String.join(
                ":",
                target.resolve("playfield.jar").toString(),
                Files.readString(target.resolve("class-path")),
                rig.checkout().resolve("benchmarks/target/benchmarks.jar").toString());
    }

    private static double[] numbersFrom(ProcessBuilder command) throws IOException, InterruptedException {
        return Arrays.stream(Rig.run(command).output().split(" ", -1))
                .mapToDouble(Double::parseDouble)
                .toArray();
    }
}
