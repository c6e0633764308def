package playfield.benchmarks.window;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javafx.application.Platform;
import javafx.stage.Stage;
import playfield.settings.UserFolders;
import playfield.ui.Ide;
import playfield.ui.frame.Workbench;

/** What the measuring programs share. */
final class Probes {
    private Probes() {}

    /** Opens the IDE on the last of the launcher's arguments. */
    static Workbench open(String[] arguments) {
        // The JavaFX thread would otherwise keep a program that has failed alive.
        Thread.currentThread().setUncaughtExceptionHandler((thread, fault) -> {
            fault.printStackTrace();
            Runtime.getRuntime().halt(1);
        });
        Platform.startup(() -> {});
        Path project = Path.of(arguments[arguments.length - 1]);
        return onWindow(
                () -> Ide.show(new Stage(), UserFolders.find(), (title, folder, name) -> Optional.empty(), project));
    }

    static <T> T onWindow(Supplier<T> work) {
        return Platform.isFxApplicationThread()
                ? work.get()
                : CompletableFuture.supplyAsync(work, Platform::runLater).join();
    }

    static void command(Workbench bench, String name) throws InterruptedException {
        awaitCommand(bench, name);
        Platform.runLater(() -> bench.commands().named(name).run());
    }

    static void awaitCommand(Workbench bench, String name) throws InterruptedException {
        while (!onWindow(() -> bench.commands().named(name).isEnabled())) {
            Thread.sleep(20);
        }
    }

    /** The time, in milliseconds, that this share of some times in nanoseconds does not exceed. */
    static double percentile(List<Long> nanos, int percent) {
        return nanos.stream().sorted().toList().get((nanos.size() - 1) * percent / 100) / 1e6;
    }

    /** Prints the answer, and ends at once. */
    static void finish(double... numbers) {
        System.out.println(Arrays.stream(numbers).mapToObj(String::valueOf).collect(Collectors.joining(" ")));
        Runtime.getRuntime().halt(0);
    }
}
