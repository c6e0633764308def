package playfield.workspace.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import playfield.assembler.result.Build;
import playfield.workspace.Programs;
import playfield.workspace.debug.Breakpoint;
import playfield.workspace.debug.Halt;
import playfield.workspace.debug.Motion;
import playfield.workspace.debug.SourceLine;
import playfield.workspace.expression.Renames;
import playfield.workspace.inspect.Watched;
import playfield.workspace.launch.Hardware;
import playfield.workspace.launch.Launch;
import playfield.workspace.launch.LaunchException;
import playfield.workspace.launch.Program;

class EditAndCarryOnTest {
    private static final String SOURCE = """
            .section
            sum     .byte 0
            .ends
            .proc entry
            @loop   lda sum
                    clc
                    adc #1
                    sta sum
                    jmp @loop
            .endp
            """;

    private final Build first = Programs.bare(SOURCE);
    private final Run run;

    EditAndCarryOnTest() throws LaunchException {
        run = new Run(Launch.of(new Program.Assembled(first), Hardware.DEFAULT));
        run.setBreakpoints(breakAt(SOURCE, "jmp @loop"));
    }

    @Test
    void aPatchChangesOnlyWhatWasEditedAndLeavesTheMachinePaused() {
        go(Motion.RUN);
        go(Motion.RUN);
        long cycle = run.status().cycle();

        Update update = run.offer(Programs.bare("; faster\n" + SOURCE.replace("#1", "#10")), true);

        assertThat(update).isEqualTo(new Update(Update.Outcome.PATCHED, 1));
        assertThat(run.status().cycle()).isEqualTo(cycle);
        assertThat(run.status()
                        .halt()
                        .flatMap(Halt::position)
                        .map(at -> at.span().line()))
                .hasValue(10);
        assertThat(Programs.shown(go(Motion.RUN))).isEqualTo("jmp @loop");
        assertThat(sum()).isEqualTo("$0C (12)");
    }

    @Test
    void goingBackPastAPatchReturnsToTheBuildBeforeIt() {
        go(Motion.RUN);
        go(Motion.RUN);
        Build second = Programs.bare("\n\n" + SOURCE.replace("#1", "#10"));
        run.offer(second, true);
        go(Motion.RUN);

        run.goTo(1);
        assertThat(run.program().source()).hasValue(first);
        assertThat(run.offer(second, false).outcome()).isEqualTo(Update.Outcome.PATCHABLE);
        assertThat(run.status().inPast()).isTrue();

        Stream.of(1, 2, 3)
                .forEach(turn -> assertThat(Programs.shown(go(Motion.RUN))).isEqualTo("jmp @loop"));
        assertThat(run.program().source()).hasValue(second);
        assertThat(sum()).isEqualTo("$0C (12)");
    }

    @Test
    void anEditOfNoByteKeepsTheFuture() {
        go(Motion.RUN);
        run.goTo(1);
        Build commented = Programs.bare("; counts\n" + SOURCE);

        assertThat(run.offer(commented, true)).isEqualTo(Update.SAME);
        assertThat(run.program().source()).hasValue(commented);
        assertThat(run.status().inPast()).isTrue();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"clc|clc~ nop", "adc #1|inx~ inx", "sum     .byte 0|.byte 0~sum .byte 0"})
    void anEditThatMovesAnythingIsNotPatchedIn(String before, String after) {
        Build moved = Programs.bare(SOURCE.replace(before, after.replace('~', '\n')));

        assertThat(run.offer(moved, true).outcome()).isEqualTo(Update.Outcome.NEEDS_RESTART);
        assertThat(run.program().source()).hasValue(first);
    }

    @Test
    void aBreakpointOnALineThatIsNotRunningYetSaysSo() {
        run.setBreakpoints(breakAt(SOURCE.replace("clc", "clc\n nop"), "nop"));

        assertThat(run.debugger().breakpoints().all().get(0).problem())
                .hasValue("the line has no code in the program that is running");
    }

    @Test
    void catchingUpPassesBreakpointsAndThenPauses() {
        run.catchUp(1_500);
        finish();

        assertThat(run.status().cycle() - run.debugger().history().origin()).isBetween(1_500L, 1_504L);
        assertThat(sum()).isEqualTo("$64 (100)");
        assertThat(go(Motion.RUN).reason()).isEqualTo(Halt.Reason.BREAKPOINT);
    }

    @Test
    void catchingUpGoesOnAfterACheckHasStoppedIt() {
        run.catchUp(1_500);
        run.debugger().raiseAlarm("a fault");
        assertThat(finish().reason()).isEqualTo(Halt.Reason.ALARM);

        assertThat(go(Motion.RUN).reason()).isEqualTo(Halt.Reason.PAUSED);
        assertThat(sum()).isEqualTo("$64 (100)");
    }

    private static EditedBreakpoints breakAt(String text, String statement) {
        SourceLine line = Programs.lineOf(text, statement);
        return new EditedBreakpoints(
                List.of(Breakpoint.on(new Breakpoint.Line(line))),
                new EditedLines(Map.of(line.file(), text)),
                Renames.NONE);
    }

    private String sum() {
        return Watched.of("sum", run.debugger()).value();
    }

    private Halt go(Motion motion) {
        run.resume(motion);
        return finish();
    }

    private Halt finish() {
        for (int frame = 0; frame < 10 && run.isRunning(); frame++) {
            run.runFrame();
        }
        return run.status().halt().orElseThrow();
    }
}
