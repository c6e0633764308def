package playfield.emulator.atari;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import playfield.emulator.elf.Elf;
import playfield.emulator.machine.Machine;
import playfield.emulator.machine.Stop;
import playfield.emulator.state.SaveStateException;
import playfield.emulator.state.SaveStateFile;
import playfield.emulator.state.Snapshot;

/** A file may leave fields out, so each forged one here holds only what it changes. */
class DamagedStateTest {
    private static final String TIMERS = "peripherals.pokey.timers.";

    private final Atari atari = RandomProgram.machine(1);
    private final SaveStateFile saved;

    DamagedStateTest() {
        atari.runUntil(50_000);
        saved = SaveStateFile.read(atari.saveState());
    }

    @Property(tries = 15, seed = "1", shrinking = ShrinkingMode.OFF)
    void everyTrueStateLoads(@ForAll long seed) {
        Atari running = RandomProgram.machine(seed);
        byte[] asItIs =
                SaveStateFile.write(SaveStateFile.read(running.saveState()).machine(), state -> {});
        var random = new Random(seed);
        for (int cut = 0; cut < 50; cut++) {
            running.runUntil(running.cycles() + random.nextInt(3000));
            Snapshot before = running.snapshot();
            running.loadState(asItIs);
            assertThat(running.snapshot()).isEqualTo(before);
        }
    }

    @Test
    void aStateWithTheSlowestTimerLoads() {
        int[][] writes = {{0xD20F, 3}, {0xD208, 0x11}, {0xD200, 0xFF}, {0xD202, 0xFF}, {0xD209, 0}, {0xD20E, 2}};
        Atari idle = new Bench().atari;
        for (int[] write : writes) {
            idle.poke(write[0], write[1]);
        }
        idle.runFrame();
        Snapshot before = idle.snapshot();

        idle.loadState(idle.saveState());

        assertThat(idle.snapshot()).isEqualTo(before);
    }

    @ParameterizedTest
    @CsvSource({
        "cpu.pc, -1, cpu.pc",
        "bus.cycle, 1000000000000, antic.clock.origin",
        "antic.clock.origin, 1000000000000, antic.clock.origin",
        "antic.clock.lineStart, 0, antic.clock",
        "scheduler.now, 1000000000000, peripherals.pokey",
        "scheduler.pokey, 0, scheduler.pokey",
        "peripherals.pokey.keyboard.nextTick, -1000000000000, keyboard.nextTick",
        "antic.line, 400, antic.line"
    })
    void theRefusalNamesTheField(String field, long value, String named) {
        assertRefused(field, ByteBuffer.allocate(Long.BYTES).putLong(value).array(), named);
    }

    @Test
    void tablesAreCheckedToo() {
        assertRefused(TIMERS + "expiry", new byte[4 * Long.BYTES], TIMERS + "expiry");
        assertRefused(TIMERS + "audf", ByteBuffer.allocate(16).putInt(-4).array(), TIMERS + "audf");
        assertRefused("antic.text.finished", new byte[] {-3, 0, 0}, "antic.text.finished");
    }

    @Test
    void aRefusalLeavesTheMachineReadyToGoOnFromItsBreakpoint() {
        atari.setBreakpoint(atari.pc(), true);
        assertThat(atari.runFrame()).isEqualTo(Stop.BREAKPOINT);
        long stoppedAt = atari.cycles();

        assertRefused("cpu.a", new byte[] {0, 0, 0, 0, 0, 0, 1, 0}, "cpu.a");
        atari.runFrame();

        assertThat(atari.cycles()).isGreaterThan(stoppedAt);
    }

    @Test
    void withAnyNumberChangedAStateIsRefusedOrRuns() {
        for (Machine machine : List.of(atari, new Elf())) {
            SaveStateFile file = SaveStateFile.read(machine.saveState());
            file.fields().forEach((name, bytes) -> {
                if (bytes.length == Long.BYTES) {
                    for (long value : new long[] {Long.MIN_VALUE, -1, 0x10000, Long.MAX_VALUE - 1}) {
                        assertRefusedOrRuns(
                                machine,
                                forged(
                                        file,
                                        name,
                                        ByteBuffer.allocate(Long.BYTES)
                                                .putLong(value)
                                                .array()));
                    }
                }
            });
        }
    }

    private static void assertRefusedOrRuns(Machine machine, byte[] file) {
        Snapshot before = machine.snapshot();
        try {
            machine.loadState(file);
        } catch (SaveStateException refused) {
            assertThat(machine.snapshot()).isEqualTo(before);
            return;
        }
        long end = machine.cycles() + 2000;
        machine.runUntil(end);
        assertThat(machine.cycles()).isLessThan(end + 300);
        machine.restore(before);
    }

    private void assertRefused(String field, byte[] value, String named) {
        Snapshot before = atari.snapshot();
        assertThatThrownBy(() -> atari.loadState(forged(saved, field, value)))
                .isInstanceOf(SaveStateException.class)
                .hasMessageContainingAll("damaged", named);
        assertThat(atari.snapshot()).isEqualTo(before);
    }

    private static byte[] forged(SaveStateFile like, String field, byte[] value) {
        return SaveStateFile.write(like.machine(), state -> state.shared(field, value));
    }
}
