package playfield.assembler.work;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;

class WorkshopTest {
    private final List<String> log = new ArrayList<>();
    private final Deque<Runnable> background = new ArrayDeque<>();
    private final Workshop deferring = new Workshop(background::add, () -> log.add("done"));

    private Job<String> job(String key, int weight) {
        return new Job<>(key, String.class, weight, cancelled -> {
            log.add(key);
            return key + "!";
        });
    }

    private static Optional<String> build(Workshop workshop, Job<String> job) {
        Work work = workshop.open(() -> false);
        Optional<String> result = work.whenReady(job);
        assertThat(work.isProvisional()).isEqualTo(result.isEmpty());
        work.close();
        return result;
    }

    @Test
    void aResultIsKeptWhileItIsUsedOrLight() {
        var workshop = new Workshop();
        for (String key : List.of("light", "heavy", "heavy", "light", "heavy")) {
            assertThat(build(workshop, job(key, key.equals("heavy") ? 1 << 30 : 1)))
                    .contains(key + "!");
        }
        assertThat(log).containsExactly("light", "heavy", "heavy");
    }

    @Test
    void onlyTheLatestBuildsJobIsDoneInTheBackground() {
        assertThat(build(deferring, job("old", 1))).isEmpty();
        assertThat(build(deferring, job("new", 1))).isEmpty();
        background.remove().run();
        assertThat(build(deferring, job("new", 1))).contains("new!");
        assertThat(log).containsExactly("new", "done");
        assertThat(background).isEmpty();
    }

    @Test
    void aRunningJobIsCancelledOnlyByABuildThatDoesNotWantIt() {
        build(deferring, new Job<>("slow", String.class, 1, cancelled -> {
            build(deferring, job("slow", 1));
            log.add("cancelled " + cancelled.getAsBoolean());
            build(deferring, job("other", 1));
            log.add("cancelled " + cancelled.getAsBoolean());
            throw new CancellationException();
        }));
        background.remove().run();
        assertThat(log).containsExactly("cancelled false", "cancelled true", "other", "done");
    }

    @Test
    void aFaultInTheBackgroundReachesTheNextBuild() {
        var faulty = new Job<String>("faulty", String.class, 1, cancelled -> {
            throw new ArithmeticException();
        });
        build(deferring, faulty);
        background.remove().run();
        assertThatThrownBy(() -> build(deferring, faulty)).hasCauseInstanceOf(ArithmeticException.class);
    }
}
