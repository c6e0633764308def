package playfield.workspace.debug;

import static org.assertj.core.api.Assertions.assertThat;
import static playfield.workspace.Programs.go;
import static playfield.workspace.Programs.lineOf;
import static playfield.workspace.Programs.shown;

import java.util.List;
import org.junit.jupiter.api.Test;
import playfield.emulator.machine.Video;
import playfield.workspace.Programs;
import playfield.workspace.history.CallStack;

class AtariDebuggingTest {
    private static final String SOURCE = """
            .proc entry
            @loop   inx
                    sta WSYNC
                    jmp @loop
            .endp
            """;

    private final Debugger debugger = Programs.debug(Programs.atari(SOURCE));
    private final Video video = debugger.machine().video().orElseThrow();

    @Test
    void stepsNeverFallIntoAnInterruptInEitherDirection() {
        long inInterrupts = 0;
        for (int step = 0; step < 1_000; step++) {
            Halt halt = go(debugger, Motion.STEP_INTO);
            assertThat(shown(halt)).isIn("inx", "sta WSYNC", "jmp @loop");
            inInterrupts += halt.cost().interruptCycles();
        }
        assertThat(inInterrupts).isPositive();
        stopOn(new Breakpoint.Beam(270, 0));
        for (int step = 0; step < 90; step++) {
            assertThat(shown(go(debugger, Motion.STEP_BACK))).isIn("inx", "sta WSYNC", "jmp @loop");
        }
        assertThat(video.beam().line()).isLessThan(248);
    }

    @Test
    void aBreakpointIsNotMetAgainAfterAnInterrupt() {
        debugger.setBreakpoints(List.of(Breakpoint.on(new Breakpoint.Line(lineOf(SOURCE, "jmp")))));
        int x = debugger.machine().register("x");
        for (int pass = 1; pass < 700; pass++) {
            go(debugger, Motion.RUN);
            assertThat(debugger.machine().register("x")).isEqualTo((x + pass) & 0xFF);
        }
    }

    @Test
    void stopsInAnInterruptWhichTheCallStackShows() {
        Halt halt = stopOn(new Breakpoint.Interrupt("vbi"));
        assertThat(video.beam().line())
                .as("WSYNC holds the CPU to the end of line 248")
                .isBetween(248, 249);
        assertThat(halt.position()).as("the OS's source").isPresent();
        assertThat(debugger.history().calls().frames())
                .extracting(CallStack.Frame::interrupt)
                .containsExactly("vbi");
        assertThat(shown(go(debugger, Motion.STEP_OUT))).isIn("inx", "sta WSYNC", "jmp @loop");
    }

    @Test
    void stepsByScanLineAndFrame() {
        stopOn(new Breakpoint.Beam(100, 20));
        int line = video.beam().line();
        go(debugger, Motion.STEP_SCAN_LINE);
        assertThat(video.beam().line()).isEqualTo(line + 1);
        long frame = debugger.machine().frames();
        go(debugger, Motion.STEP_FRAME);
        assertThat(debugger.machine().frames()).isEqualTo(frame + 1);
    }

    private Halt stopOn(Breakpoint.Trigger trigger) {
        debugger.setBreakpoints(List.of(Breakpoint.on(trigger)));
        Halt halt = go(debugger, Motion.RUN);
        debugger.setBreakpoints(List.of());
        return halt;
    }
}
