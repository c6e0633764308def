package playfield.journeys;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import javafx.scene.Scene;
import javafx.util.Subscription;
import org.junit.jupiter.api.Test;

/** What a key costs in a large file. Its name keeps it out of the test run: see {@code docs/window.md}. */
class TypingBenchmark extends Journey {
    private static final int PROCS = 1000;
    private static final int WARM_UP = 300;
    private static final int KEYS = 600;
    private static final int KEY_GAP_MILLIS = 30;
    private static final String TYPED = "\nlda #12 ; a remark";

    private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();

    private record Cost(long processor, long clock) {
        Cost plus(Cost other) {
            return new Cost(processor + other.processor, clock + other.clock);
        }

        Cost minus(Cost other) {
            return new Cost(processor - other.processor, clock - other.clock);
        }
    }

    @Test
    void typeIntoTwentyThousandLines() throws IOException {
        var source = new StringBuilder(".proc entry\n@idle   jsr part0\n        jmp @idle\n.endp\n");
        for (int i = 0; i < PROCS; i++) {
            source.append(".proc part")
                    .append(i)
                    .append("\n@again  ldx #")
                    .append(i % 256)
                    .append(" ; part ")
                    .append(i)
                    .append(" starts\n")
                    .append("        inx             ; one more\n".repeat(15))
                    .append("        jne @again\n")
                    .append(i + 1 < PROCS ? "        jmp part" + (i + 1) : "        rts")
                    .append("\n.endp\n");
        }
        file("big/big.asm", source.toString());
        launch(file("big/main.ngp", "include \"atari/130xe.ngp\"\nmodules { \"big.asm\" }\ncontainer xex\n"));
        assertThat(build().findings()).isEmpty();
        select("part 500 starts");
        keys("End");

        List<Cost> costs = new ArrayList<>();
        for (int key = 0; key < WARM_UP + KEYS; key++) {
            costs.add(costOfKey(String.valueOf(TYPED.charAt(key % TYPED.length()))));
            sleep(KEY_GAP_MILLIS);
        }
        report(
                "a key, in processor time",
                costs.stream().skip(WARM_UP).map(Cost::processor).toList());
        report(
                "a key, by the clock",
                costs.stream().skip(WARM_UP).map(Cost::clock).toList());
        report(
                "from a key to its findings",
                IntStream.range(0, 50).mapToObj(key -> timeToFindings()).toList());
    }

    /** The key's events, and the styling and layout of the frame that shows it. */
    private Cost costOfKey(String character) {
        Scene scene = bench.stage().getScene();
        var total = new CompletableFuture<Cost>();
        var spent = new AtomicReference<Cost>();
        Runnable before = () -> spent.set(spent.get().minus(now()));
        Runnable after = () -> total.complete(spent.get().plus(now()));
        act(() -> {
            Cost start = now();
            typeText(character);
            spent.set(now().minus(start));
            scene.addPreLayoutPulseListener(before);
            scene.addPostLayoutPulseListener(after);
        });
        Cost cost = total.join();
        act(() -> {
            scene.removePreLayoutPulseListener(before);
            scene.removePostLayoutPulseListener(after);
        });
        return cost;
    }

    private Cost now() {
        return new Cost(threads.getCurrentThreadCpuTime(), System.nanoTime());
    }

    private long timeToFindings() {
        build();
        var shown = new CompletableFuture<Long>();
        long start = System.nanoTime();
        Subscription listening = read(() -> {
            typeText("x");
            return bench.projects().build().subscribe((before, now) -> shown.complete(System.nanoTime()));
        });
        long end = shown.join();
        act(listening::unsubscribe);
        return end - start;
    }

    private static void report(String what, List<Long> nanos) {
        List<Long> sorted = nanos.stream().sorted().toList();
        System.out.printf(
                "%s: median %.1f ms, 99th percentile %.1f ms%n",
                what, sorted.get(sorted.size() / 2) / 1e6, sorted.get(sorted.size() * 99 / 100) / 1e6);
    }
}
