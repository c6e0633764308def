package playfield.ui.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.BooleanSupplier;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import playfield.assembler.result.Bytes;
import playfield.assembler.result.Segment;
import playfield.settings.Store;
import playfield.workspace.debug.Motion;
import playfield.workspace.launch.Launch;
import playfield.workspace.launch.MachineKind;
import playfield.workspace.launch.Program;
import playfield.workspace.session.Session;

/** The test's thread stands in for the window's. */
@Timeout(60)
class RunnerTest {
    private final BlockingQueue<Runnable> window = new LinkedBlockingQueue<>();
    private final List<String> complaints = new ArrayList<>();
    private final Session session = new Session(Optional::empty);
    private final Runner runner = new Runner(session, window::add, complaints::add);

    @AfterEach
    void close() {
        session.close();
    }

    @Test
    void aWatchIsUpToDateWhenItsStopIsAnnouncedAndRestsWhileUnwanted() throws InterruptedException {
        var wanted = new SimpleBooleanProperty(true);
        ObservableValue<Optional<Integer>> pc =
                runner.watch(wanted, debugger -> debugger.machine().pc());
        runner.start(threeNops(), Session::startPaused, () -> {});
        until(() -> statusText().equals("Paused at $2000"));
        assertThat(pc.getValue()).hasValue(0x2000);

        wanted.set(false);
        session.resume(Motion.STEP_OVER);
        until(() -> statusText().equals("Paused at $2001"));
        assertThat(pc.getValue()).hasValue(0x2000);
        wanted.set(true);
        until(() -> pc.getValue().equals(Optional.of(0x2001)));

        session.resume(Motion.RUN);
        until(() -> statusText().equals("The program returned"));
        session.switchOff();
        until(() -> pc.getValue().isEmpty());
    }

    @Test
    void aFailedStartSaysWhyAndLoadsNothing() throws InterruptedException {
        runner.start(threeNops(), (on, launch) -> on.startFromState(launch, new byte[1]), () -> {});
        until(() -> !complaints.isEmpty());
        assertThat(complaints).containsExactly("Could not start the machine: this is not a Playfield save state.");
        assertThat(runner.launch().getValue()).isEmpty();
    }

    @Test
    void aFaultOfOursInAQuestionGoesToTheLog() throws InterruptedException {
        List<Throwable> logged = new ArrayList<>();
        var fault = new IllegalStateException();
        Thread.currentThread().setUncaughtExceptionHandler((thread, caught) -> logged.add(caught));
        try {
            runner.whenDone("look", CompletableFuture.failedFuture(fault), answer -> {});
            until(() -> !logged.isEmpty() || !complaints.isEmpty());
        } finally {
            Thread.currentThread().setUncaughtExceptionHandler(null);
        }
        assertThat(logged).containsExactly(fault);
    }

    private String statusText() {
        return RunStatus.text(runner.status().getValue(), false);
    }

    private void until(BooleanSupplier condition) throws InterruptedException {
        while (!condition.getAsBoolean()) {
            window.take().run();
        }
    }

    private static Launch threeNops() {
        var choice = new MachineChoice(Store.inMemory());
        choice.machine.set(Optional.of(MachineKind.BARE));
        byte nop = (byte) 0xEA;
        var image = new Segment(0x2000, Bytes.copyOf(new byte[] {nop, nop, nop, 0x60}));
        return Launch.of(new Program.RawImage(image), choice.hardware(false));
    }
}
