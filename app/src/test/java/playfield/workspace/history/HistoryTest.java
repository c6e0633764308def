package playfield.workspace.history;

import static org.assertj.core.api.Assertions.assertThat;
import static playfield.workspace.Programs.go;

import java.util.EnumSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import playfield.assembler.cpu.Cpus;
import playfield.assembler.result.Build;
import playfield.emulator.bare.BareMachine;
import playfield.emulator.cpu.CpuModel;
import playfield.emulator.input.Input;
import playfield.emulator.input.InputRecording;
import playfield.emulator.machine.Machine;
import playfield.workspace.Programs;
import playfield.workspace.debug.Debugger;
import playfield.workspace.debug.Motion;
import playfield.workspace.launch.Hardware;
import playfield.workspace.launch.Launch;
import playfield.workspace.launch.LaunchException;
import playfield.workspace.launch.Program;

class HistoryTest {
    private static final int ONCE = 0x600;
    private static final int SUM = 0x601;
    private static final Build STIRRING = Programs.atari("""
            .proc entry
                    lda #$42
                    sta $600
            @loop   lda RANDOM
                    sta COLBK
                    sta AUDF1
                    jsr stir
                    jmp @loop
            .endp
            .proc stir
                    eor PORTA
                    adc $601
                    sta $601
                    rts
            .endp
            """);
    private static final Input PUSH = new Input.Joystick(0, Input.Joystick.LEFT);
    private static final Input LET_GO = new Input.Joystick(0, 0);

    @Property(tries = 4, seed = "6502")
    void anyMixOfStepsReachesTheStateOfAStraightRun(@ForAll long seed) throws LaunchException {
        var random = new Random(seed);
        Debugger debugger = Programs.debug(STIRRING);
        History history = debugger.history();
        Programs.runFrames(debugger, 15);
        long pushedAt = history.moment();
        history.apply(PUSH);
        Programs.runFrames(debugger, 10);
        List<Motion> motions = List.copyOf(EnumSet.range(Motion.STEP_INTO, Motion.STEP_BACK_INSTRUCTION));
        for (int move = 0; move < 30; move++) {
            Motion motion = motions.get(random.nextInt(motions.size()));
            if (motion == Motion.STEP_OUT) {
                history.goTo(random.nextLong(history.lastMoment()));
            } else {
                go(debugger, motion);
            }
        }

        Machine straight =
                Launch.of(new Program.Assembled(STIRRING), Hardware.DEFAULT).boot();
        for (long moment = 1; moment <= history.moment(); moment++) {
            straight.step();
            if (moment == pushedAt) {
                straight.controls().orElseThrow().apply(PUSH);
            }
        }
        assertThat(debugger.machine().snapshot()).isEqualTo(straight.snapshot());
    }

    @Test
    void somethingNewInThePastReplacesTheFutureAndLetsGoOfHeldInput() {
        Debugger debugger = Programs.debug(STIRRING);
        History history = debugger.history();
        history.apply(PUSH);
        Programs.runFrames(debugger, 25);
        history.apply(LET_GO);
        history.goTo(100);
        history.edit(machine -> machine.poke(ONCE, 7));

        assertThat(history.lastMoment()).isEqualTo(100);
        assertThat(history.recording().entries())
                .extracting(InputRecording.Entry::input)
                .containsExactly(PUSH, LET_GO);
        history.goTo(99);
        assertThat(debugger.machine().peek(ONCE)).isEqualTo(0x42);
        history.step();
        assertThat(debugger.machine().peek(ONCE)).isEqualTo(7);
    }

    @Test
    void findsWhoLastWroteAByteWithoutMovingTheMachine() {
        Debugger debugger = Programs.debug(STIRRING);
        History history = debugger.history();
        Programs.runFrames(debugger, 45);
        var before = debugger.machine().snapshot();

        Past.Write once = history.past().lastWrite(ONCE, history.moment()).orElseThrow();
        assertThat(debugger.source().placeOf(once.instruction())).isEqualTo("test.asm:3");
        assertThat(once.value()).isEqualTo(0x42);
        assertThat(history.past().lastWrite(ONCE, once.moment())).isEmpty();
        assertThat(history.past().lastWrite(SUM, history.moment()).orElseThrow().value())
                .isEqualTo(debugger.machine().peek(SUM));
        assertThat(debugger.machine().snapshot()).isEqualTo(before);
    }

    @Test
    void theOldestIsForgottenPastTheBudget() {
        var machine = new BareMachine(CpuModel.NMOS_6502);
        int[] loop = {0xE6, 0x80, 0x4C, 0x00, 0x20};
        for (int at = 0; at < loop.length; at++) {
            machine.poke(0x2000 + at, loop[at]);
        }
        machine.call(0x2000);
        var history = new History(
                machine, Cpus.MOS_6502, OptionalInt.empty(), () -> new BareMachine(CpuModel.NMOS_6502), 10_000);
        while (history.firstMoment() == 0) {
            history.step();
        }
        assertThat(history.bytes()).isLessThanOrEqualTo(10_000);
        history.goTo(0);
        assertThat(history.moment()).isEqualTo(history.firstMoment());
        assertThat(machine.peek(0x80)).isEqualTo((int) ((history.moment() + 1) / 2 & 0xFF));
    }
}
