import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.event.Event;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;
import playfield.assembler.result.Build;
import playfield.settings.UserFolders;
import playfield.ui.Ide;
import playfield.ui.editor.Editor;
import playfield.ui.frame.Workbench;

/** What a key costs in the real window, with a 20,000-line file open and the Atari running. It needs a display.
 * {@code -Dwarm} and {@code -Dkeys} set how many keys are typed before it measures, and while it does. */
public final class TypingBenchmark {
    private static final int PROCS = 1000;
    private static final int WARM_UP = Integer.getInteger("warm", 400);
    private static final int KEYS = Integer.getInteger("keys", 600);
    private static final int PAUSES = KEYS / 6;
    private static final int KEY_GAP_MILLIS = 60;
    private static final String TYPED = "\nlda #12 ; a remark\nsta COLBK\njsr part7";
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    private final Workbench bench;
    private final Scene scene;
    private final Editor editor;

    private TypingBenchmark(Path home, Path project) {
        bench = Ide.show(new Stage(), UserFolders.under(home), (title, folder, name) -> Optional.empty(), project);
        scene = bench.stage().getScene();
        editor = bench.editors().active().getValue().orElseThrow();
    }

    public static void main(String[] arguments) throws IOException, InterruptedException {
        Path home = Files.createTempDirectory("playfield-typing");
        Path project = writeProject(Files.createDirectory(home.resolve("big")));
        Platform.startup(() -> {});
        try {
            onWindow(() -> new TypingBenchmark(home, project)).measure();
        } finally {
            Platform.exit();
        }
    }

    private static Path writeProject(Path folder) throws IOException {
        var source = new StringBuilder(".proc entry\n@idle   jsr part0\n        jmp @idle\n.endp\n");
        for (int i = 0; i < PROCS; i++) {
            String body = "        inx             ; one more\n".repeat(14);
            String next = i + 1 < PROCS ? "jmp part" + (i + 1) : "rts";
            source.append(".proc part%d\n        ldx #%d\n@again  stx COLBK\n%s        jmi @again\n        %s\n.endp\n"
                    .formatted(i, i % 256, body, next));
        }
        Files.writeString(folder.resolve("big.asm"), source);
        return Files.writeString(
                folder.resolve("main.ngp"),
                "include \"atari/130xe.ngp\"\nmodules { \"big.asm\" \"atari/hardware.asm\" }\ncontainer xex\n");
    }

    private void measure() throws InterruptedException {
        Platform.runLater(() -> bench.commands().named("Run").run());
        while (!onWindow(() -> bench.commands().named("Pause").isEnabled())) {
            Thread.sleep(KEY_GAP_MILLIS);
        }
        Platform.runLater(() -> {
            int end = editor.lineStart(editor.lineCount() / 2 + 8) - 1;
            editor.select(end, end);
            editor.area().requestFocus();
        });
        List<Long> keys = new ArrayList<>();
        for (int key = 0; key < WARM_UP + KEYS; key++) {
            keys.add(costOfKey(TYPED.charAt(key % TYPED.length())));
            Thread.sleep(KEY_GAP_MILLIS);
        }
        report("a key, in the JavaFX thread's processor time", keys.subList(WARM_UP, keys.size()));
        List<Long> waits = new ArrayList<>();
        for (int pause = 0; pause < PAUSES; pause++) {
            waits.add(timeToFindings(pause % 2 == 0 ? 'x' : ' '));
            Thread.sleep(KEY_GAP_MILLIS * 3L);
        }
        report("from the last key to its findings, by the clock", waits);
        Platform.runLater(bench.stage()::hide);
    }

    /** The key's events, and the styling and layout of the frame that shows it, whatever else is in that frame. */
    private long costOfKey(char character) {
        LongSupplier clock = THREADS::getCurrentThreadCpuTime;
        var spent = new AtomicLong();
        Runnable frameBegins = () -> spent.addAndGet(-clock.getAsLong());
        long cost = onWindow(() -> {
                    long start = clock.getAsLong();
                    type(character);
                    // What the key has put off, such as narrowing the completions, runs before this does.
                    var done = new CompletableFuture<CompletableFuture<Long>>();
                    Platform.runLater(() -> {
                        spent.set(clock.getAsLong() - start);
                        scene.addPreLayoutPulseListener(frameBegins);
                        done.complete(afterLayout(() -> spent.get() + clock.getAsLong()));
                    });
                    return done.thenCompose(frame -> frame);
                })
                .join();
        Platform.runLater(() -> scene.removePreLayoutPulseListener(frameBegins));
        return cost;
    }

    /** Until a build of the text with that key in it is laid out. */
    private long timeToFindings(char character) {
        var built = new CompletableFuture<Build>();
        long start = System.nanoTime();
        Platform.runLater(() -> {
            type(character);
            var watching = bench.projects()
                    .build()
                    .subscribe((before, now) -> now.filter(this::isCurrent).ifPresent(built::complete));
            var unused = built.thenRun(watching::unsubscribe);
        });
        return built.thenCompose(build -> onWindow(() -> afterLayout(() -> System.nanoTime() - start)))
                .join();
    }

    private boolean isCurrent(Build build) {
        return build.files().stream()
                .anyMatch(file -> file.text().length() == editor.area().getLength());
    }

    private CompletableFuture<Long> afterLayout(LongSupplier reading) {
        var result = new CompletableFuture<Long>();
        Runnable listener = () -> result.complete(reading.getAsLong());
        scene.addPostLayoutPulseListener(listener);
        Platform.requestNextPulse();
        return result.whenCompleteAsync(
                (value, fault) -> scene.removePostLayoutPulseListener(listener), Platform::runLater);
    }

    private void type(char character) {
        KeyCode code = character == '\n' ? KeyCode.ENTER : KeyCode.UNDEFINED;
        String text = String.valueOf(character);
        for (KeyEvent event : List.of(
                new KeyEvent(KeyEvent.KEY_PRESSED, KeyEvent.CHAR_UNDEFINED, "", code, false, false, false, false),
                new KeyEvent(KeyEvent.KEY_TYPED, text, "", KeyCode.UNDEFINED, false, false, false, false))) {
            Event.fireEvent(editor.area(), event);
        }
    }

    private static <T> T onWindow(Supplier<T> work) {
        return Platform.isFxApplicationThread()
                ? work.get()
                : CompletableFuture.supplyAsync(work, Platform::runLater).join();
    }

    private static void report(String what, List<Long> nanos) {
        List<Long> sorted = nanos.stream().sorted().toList();
        System.out.printf(
                "%s: median %.1f ms, 99th percentile %.1f ms%n",
                what, sorted.get(sorted.size() / 2) / 1e6, sorted.get((sorted.size() - 1) * 99 / 100) / 1e6);
    }
}
