package playfield.benchmarks.window;

import static playfield.benchmarks.window.Probes.onWindow;
import static playfield.benchmarks.window.Probes.percentile;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;
import javafx.application.Platform;
import javafx.event.Event;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import playfield.assembler.result.Build;
import playfield.ui.editor.Editor;
import playfield.ui.frame.Workbench;

/** What a key costs in the real window, with a 20,000-line file open and the Atari running. */
public final class Typing {
    private static final int WARM_UP = 300;
    private static final int KEYS = 300;
    private static final int PAUSES = 20;
    private static final int KEY_GAP_MILLIS = 40;
    private static final int SETTLING_MILLIS = 2_000;
    private static final String TYPED = "\nlda #12 ; a remark\nsta COLBK\njsr part7";
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    private final Workbench bench;
    private final Scene scene;
    private final Editor editor;

    private Typing(Workbench bench) {
        this.bench = bench;
        scene = bench.stage().getScene();
        editor = bench.editors().active().getValue().orElseThrow();
    }

    public static void main(String[] arguments) throws InterruptedException {
        Workbench bench = Probes.open(arguments);
        onWindow(() -> new Typing(bench)).measure();
    }

    private void measure() throws InterruptedException {
        Probes.command(bench, "Run");
        Probes.awaitCommand(bench, "Pause");
        Platform.runLater(() -> {
            int end = editor.lineStart(editor.lineCount() / 2 + 14) - 1;
            editor.select(end, end);
            editor.area().requestFocus();
        });
        Thread.sleep(SETTLING_MILLIS);
        List<Long> keys = new ArrayList<>();
        for (int key = 0; key < WARM_UP + KEYS; key++) {
            keys.add(costOfKey(TYPED.charAt(key % TYPED.length())));
            Thread.sleep(KEY_GAP_MILLIS);
        }
        List<Long> first = keys.subList(0, WARM_UP);
        List<Long> later = keys.subList(WARM_UP, keys.size());
        List<Long> waits = new ArrayList<>();
        for (int pause = 0; pause < PAUSES; pause++) {
            waits.add(timeToFindings(pause % 2 == 0 ? 'x' : ' '));
            Thread.sleep(KEY_GAP_MILLIS * 4L);
        }
        Probes.finish(
                percentile(later, 50),
                percentile(later, 99),
                percentile(first, 50),
                percentile(first, 99),
                percentile(waits, 50),
                percentile(waits, 100));
    }

    /** The key's events, and the frame that shows it up to its hand-over to the renderer, whatever else is in that frame. */
    private long costOfKey(char character) {
        LongSupplier clock = THREADS::getCurrentThreadCpuTime;
        var spent = new AtomicLong();
        var begun = new AtomicLong();
        Runnable frameBegins = () -> begun.compareAndSet(0, clock.getAsLong());
        long cost = onWindow(() -> {
                    long start = clock.getAsLong();
                    type(character);
                    // What the key has put off, such as narrowing the completions, runs before this does.
                    var done = new CompletableFuture<CompletableFuture<Long>>();
                    Platform.runLater(() -> {
                        spent.set(clock.getAsLong() - start);
                        scene.addPreLayoutPulseListener(frameBegins);
                        done.complete(laidOut()
                                .thenApplyAsync(
                                        frame -> spent.get() + clock.getAsLong() - begun.get(), Platform::runLater));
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
        return built.thenCompose(build -> onWindow(this::laidOut)).join() - start;
    }

    private boolean isCurrent(Build build) {
        return build.files().stream()
                .anyMatch(file -> file.text().length() == editor.area().getLength());
    }

    /** The time at which the next frame is laid out. */
    private CompletableFuture<Long> laidOut() {
        var result = new CompletableFuture<Long>();
        Runnable listener = () -> result.complete(System.nanoTime());
        scene.addPostLayoutPulseListener(listener);
        Platform.requestNextPulse();
        var unused = result.thenRunAsync(() -> scene.removePostLayoutPulseListener(listener), Platform::runLater);
        return result;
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
}
