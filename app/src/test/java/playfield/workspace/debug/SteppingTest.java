package playfield.workspace.debug;

import static org.assertj.core.api.Assertions.assertThat;
import static playfield.workspace.Programs.finish;
import static playfield.workspace.Programs.go;
import static playfield.workspace.Programs.lineOf;
import static playfield.workspace.Programs.shown;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import playfield.workspace.Programs;
import playfield.workspace.history.BusRole;
import playfield.workspace.history.CallStack;

class SteppingTest {
    private static final String SOURCE = """
            .section zeropage
            count   .res 1
            .ends
            .macro twice
                    inc count
                    dec count
            .endm
            .proc entry
                    lda #1
                    jsr choose
                    twice
                    rts
            .endp
            .proc choose
                    .dispatch @zero, @one
            @zero   ldy #0
                    rts
            @one    ldy #$11
                    rts
            .endp
            """;

    private final Debugger debugger = Programs.debug(Programs.bare(SOURCE));

    @Test
    void stepOverPassesCallsAndMacroUses() {
        assertThat(steps(Motion.STEP_OVER, 3)).containsExactly("jsr choose", "twice", "rts");
        assertThat(go(debugger, Motion.RUN).reason()).isEqualTo(Halt.Reason.RETURNED);
    }

    @Test
    void aDispatchIsOneStepOf22Cycles() {
        steps(Motion.STEP_INTO, 2);
        Halt halt = go(debugger, Motion.STEP_OVER);
        assertThat(shown(halt)).isEqualTo("ldy #$11");
        assertThat(halt.cost()).isEqualTo(new Halt.Cost(22, 0, 0));
    }

    @Test
    void steppingIntoADispatchShowsItsInstructionsAndKeepsTheCaller() {
        steps(Motion.STEP_INTO, 2);
        assertThat(steps(Motion.STEP_INTO, 7).stream().map(text -> text.substring(0, 3)))
                .containsExactly("tax", "lda", "pha", "lda", "pha", "rts", "ldy");
        assertThat(debugger.history().calls().frames())
                .extracting(CallStack.Frame::from)
                .containsExactly(0x2002);
        assertThat(shown(go(debugger, Motion.STEP_OUT))).isEqualTo("twice");
        assertThat(debugger.history().calls().frames()).isEmpty();
    }

    @Test
    void steppingIntoAMacroUseShowsItsBody() {
        steps(Motion.STEP_OVER, 2);
        assertThat(steps(Motion.STEP_INTO, 3)).containsExactly("inc count", "dec count", "rts");
    }

    @Test
    void stepBackUndoesEachStep() {
        steps(Motion.STEP_OVER, 2);
        steps(Motion.STEP_INTO, 2);
        assertThat(steps(Motion.STEP_BACK, 4)).containsExactly("inc count", "twice", "jsr choose", "lda #1");
        assertThat(debugger.machine().cycles()).isZero();
        assertThat(go(debugger, Motion.STEP_BACK).reason()).isEqualTo(Halt.Reason.START_OF_HISTORY);
    }

    @Test
    void stepBackAfterARunGoesByLines() {
        debugger.setBreakpoints(List.of(Breakpoint.on(new Breakpoint.Line(lineOf(SOURCE, "ldy #$11")))));
        go(debugger, Motion.RUN);
        assertThat(steps(Motion.STEP_BACK, 2)).containsExactly(".dispatch @zero, @one", "jsr choose");
    }

    @Test
    void runsToALine() {
        debugger.beginRunTo(lineOf(SOURCE, "ldy #$11"));
        assertThat(shown(finish(debugger))).isEqualTo("ldy #$11");
        debugger.beginRunTo(lineOf(SOURCE, ".endp"));
        assertThat(finish(debugger).note()).contains("no code");
    }

    @Test
    void cyclesOfAnInstructionAreShownBeforeTheMachineMoves() {
        go(debugger, Motion.STEP_OVER);
        Halt halt = go(debugger, Motion.STEP_CYCLE);
        for (int cycle = 2; cycle < 6; cycle++) {
            halt = go(debugger, Motion.STEP_CYCLE);
        }
        assertThat(halt.passed().stream().map(BusCycle::access).flatMap(Optional::stream))
                .extracting(BusCycle.Access::role)
                .containsExactly(BusRole.OPCODE, BusRole.OPERAND, BusRole.DUMMY, BusRole.STACK, BusRole.STACK);
        assertThat(debugger.machine().cycles()).isEqualTo(2);
        assertThat(go(debugger, Motion.STEP_CYCLE).passed()).isEmpty();
        assertThat(debugger.machine().cycles()).isEqualTo(8);
    }

    private List<String> steps(Motion motion, int count) {
        List<String> lines = new ArrayList<>();
        for (int step = 0; step < count; step++) {
            lines.add(shown(go(debugger, motion)));
        }
        return lines;
    }
}
