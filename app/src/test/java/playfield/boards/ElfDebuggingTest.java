package playfield.boards;

import static org.assertj.core.api.Assertions.assertThat;
import static playfield.workspace.Programs.go;
import static playfield.workspace.Programs.shown;

import java.util.List;
import org.junit.jupiter.api.Test;
import playfield.workspace.Programs;
import playfield.workspace.debug.Debugger;
import playfield.workspace.debug.Halt;
import playfield.workspace.debug.Motion;

class ElfDebuggingTest {
    /** RCA's standard call and return, with a routine that leaves by a trampoline and calls another. */
    private static final String SOURCE = """
            .macro load register, value
                    ldi >value
                    phi register
                    ldi <value
                    plo register
            .endm
            .macro call routine
                    sep r4
                    .own
                    .word routine
            .endm
            .proc entry, absolute at 0
                    load r2, $7FFF
                    .own
                    load r4, calling
                    .own
                    load r5, returning
                    .own
                    load r3, main
                    sep r3
            .endp
            .section
            called  sep r3
            calling sex r2
                    ghi r6
                    stxd
                    glo r6
                    stxd
                    ghi r3
                    phi r6
                    glo r3
                    plo r6
                    lda r6
                    phi r3
                    lda r6
                    plo r3
                    br called
            .ends
            .section
            returned sep r3
            returning ghi r6
                    phi r3
                    glo r6
                    plo r3
                    inc r2
                    ldxa
                    plo r6
                    ldx
                    phi r6
                    br returned
            .ends
            .proc main
                    call outer
                    seq
                    idl
            .endp
            .proc outer, absolute align 256
                    lbr further
            .endp
            .proc further, absolute align 256
                    call inner
                    sep r5
            .endp
            .proc inner, absolute align 256
                    inc r9
                    sep r5
            .endp
            """;

    private final Debugger debugger = Programs.debug(Boards.elf("pixie", SOURCE));

    private Halt runTo(String text) {
        debugger.beginRunTo(Programs.lineOf(SOURCE, text));
        return Programs.finish(debugger);
    }

    @Test
    void stepOverPassesAStandardCallButNotTheMoveOffR0() {
        runTo("        sep r3\n.endp");
        assertThat(shown(go(debugger, Motion.STEP_OVER))).isEqualTo("call outer");
        assertThat(shown(go(debugger, Motion.STEP_OVER))).isEqualTo("seq");
        assertThat(debugger.machine().register("r9")).isEqualTo(1);
        assertThat(debugger.history().calls().frames()).isEmpty();
        assertThat(shown(go(debugger, Motion.STEP_BACK))).isEqualTo("call outer");
        assertThat(debugger.machine().register("r9")).isZero();
    }

    @Test
    void aTrampolineIsOneStepAndNoCall() {
        runTo("lbr further");
        Halt halt = go(debugger, Motion.STEP_OVER);
        assertThat(shown(halt)).isEqualTo("call inner");
        assertThat(halt.cost().cpuCycles()).isEqualTo(24);
        assertThat(debugger.history().calls().frames()).hasSize(1);
    }

    @Test
    void stepOutLeavesOneCallAtATime() {
        runTo("inc r9");
        assertThat(List.of(shown(go(debugger, Motion.STEP_OUT)), shown(go(debugger, Motion.STEP_OUT))))
                .containsExactly("sep r5", "seq");
    }
}
