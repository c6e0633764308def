package playfield.workspace.session;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import playfield.assembler.result.Bytes;
import playfield.assembler.result.Segment;
import playfield.emulator.machine.Machine;
import playfield.workspace.debug.Debugger;
import playfield.workspace.debug.Halt;
import playfield.workspace.debug.Motion;
import playfield.workspace.launch.Hardware;
import playfield.workspace.launch.Launch;
import playfield.workspace.launch.MachineKind;
import playfield.workspace.launch.Program;

@Timeout(60)
class SessionTest {
    private static final String COUNT_FOR_EVER = "E8 4C 00 20";

    private final Session session = new Session(Optional::empty);
    private final BlockingQueue<Status> statuses = new LinkedBlockingQueue<>();
    private final Semaphore frames = new Semaphore(0);

    @BeforeEach
    void listen() {
        session.addListener(new SessionListener() {
            @Override
            public void changed(Status status) {
                statuses.add(status);
            }

            @Override
            public void frameFinished(Debugger debugger) {
                frames.release();
            }
        });
    }

    @AfterEach
    void close() {
        session.close();
    }

    @Test
    void aShortStepIsToldOnlyAsItsStop() throws Exception {
        session.startPaused(bare(COUNT_FOR_EVER)).get();
        assertThat(nextHalt().address()).isEqualTo(0x2000);
        session.resume(Motion.STEP_OVER);
        Halt halt = statuses.take().halt().orElseThrow();
        assertThat(halt.address()).isEqualTo(0x2001);
        assertThat(halt.cost().cpuCycles()).isEqualTo(2);
    }

    @Test
    void aPausedMachineStandsStill() throws Exception {
        session.start(bare(COUNT_FOR_EVER)).get();
        frames.acquire(2);
        session.pause();
        assertThat(nextHalt().reason()).isEqualTo(Halt.Reason.PAUSED);
        long cycles = ask(Machine::cycles);
        assertThat(cycles).isGreaterThanOrEqualTo(40_000);
        assertThat(ask(Machine::cycles)).isEqualTo(cycles);
    }

    @Test
    void commandsAreHeardInWarp() throws Exception {
        session.setWarp(true);
        session.start(bare(COUNT_FOR_EVER)).get();
        frames.acquire(100);
        session.switchOff();
        assertThat(session.query(Debugger::machine).get()).isEmpty();
        assertThat(statuses).last().isEqualTo(Status.OFF);
    }

    @Test
    void aReturnAndAJamBothEndTheRun() throws Exception {
        session.start(bare("E8 60")).get();
        assertThat(nextHalt().reason()).isEqualTo(Halt.Reason.RETURNED);
        session.start(bare("E8 02")).get();
        Halt jam = nextHalt();
        assertThat(jam.reason()).isEqualTo(Halt.Reason.JAMMED);
        assertThat(jam.address()).isEqualTo(0x2001);
    }

    @Test
    void aStateTakesAPausedMachineBackAndEndsTheRecording() throws Exception {
        session.startPaused(bare(COUNT_FOR_EVER)).get();
        byte[] state = ask(Machine::saveState);
        session.resume(Motion.STEP_OVER);
        assertThat(session.recording().get()).isPresent();
        assertThat(session.loadState(state).get().halt().map(Halt::address)).hasValue(0x2000);
        assertThat(session.recording().get()).isEmpty();
    }

    @Test
    void aDamagedStateLeavesTheMachineAsItWas() throws Exception {
        session.startPaused(bare(COUNT_FOR_EVER)).get();
        session.resume(Motion.STEP_OVER);
        assertThatThrownBy(() -> session.startFromState(bare("60"), new byte[9]).get())
                .hasMessageContaining("not a Playfield save state");
        assertThat(ask(Machine::pc)).isEqualTo(0x2001);
    }

    private <T> T ask(Function<Machine, T> question) throws Exception {
        return session.query(question.compose(Debugger::machine))
                .get(30, SECONDS)
                .orElseThrow();
    }

    private Halt nextHalt() throws InterruptedException {
        Optional<Halt> halt = Optional.empty();
        while (halt.isEmpty()) {
            halt = statuses.take().halt();
        }
        return halt.get();
    }

    private static Launch bare(String code) {
        var image = new Segment(0x2000, Bytes.copyOf(HexFormat.ofDelimiter(" ").parseHex(code)));
        Hardware usual = Hardware.DEFAULT;
        var hardware =
                new Hardware(MachineKind.BARE, null, usual.video(), usual.osRom(), usual.basicRom(), usual.ramSeed());
        return new Launch(new Program.RawImage(image), hardware, OptionalInt.empty(), List.of());
    }
}
