package playfield.workspace.debug;

import static org.assertj.core.api.Assertions.assertThat;
import static playfield.workspace.Programs.go;
import static playfield.workspace.Programs.shown;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import playfield.assembler.result.Build;
import playfield.workspace.Overlaid;
import playfield.workspace.Programs;
import playfield.workspace.checks.Checks;
import playfield.workspace.checks.Violation;
import playfield.workspace.inspect.Call;
import playfield.workspace.inspect.Labels;
import playfield.workspace.inspect.LastWrite;
import playfield.workspace.inspect.RecentSteps;
import playfield.workspace.inspect.Shown;
import playfield.workspace.inspect.Watched;
import playfield.workspace.profile.Meter;
import playfield.workspace.profile.Profile;
import playfield.workspace.profile.Scope;

/** Everything that names an address goes by the Phase and the Bank that are in memory. */
class OverlaysTest {
    private static final Build XEX = Overlaid.phases("130xe", "xex");

    /** An executable that fills Banks first gets control in its loader. */
    private static Debugger atEntry(Build build) {
        Debugger debugger = Programs.debug(build);
        debugger.beginRunTo(address -> address == build.entry().orElseThrow());
        Programs.finish(debugger);
        return debugger;
    }

    private static void breakOn(Debugger debugger, Breakpoint.Trigger trigger) {
        debugger.setBreakpoints(List.of(Breakpoint.on(trigger)));
    }

    private static Halt runTo(Debugger debugger, String module, String text) {
        debugger.beginRunTo(Overlaid.line(module, text));
        return Programs.finish(debugger);
    }

    private static List<String> steps(Debugger debugger, Motion motion, int count) {
        return Stream.generate(() -> shown(go(debugger, motion))).limit(count).toList();
    }

    @ParameterizedTest
    @CsvSource({"130xe, xex", "800xl, atr", "xegs32, car \"xegs32\""})
    void aLineStopsOnlyInItsPhaseGoingEitherWay(String machine, String container) {
        Debugger debugger = Programs.debug(Overlaid.phases(machine, container));
        Checks checks = Checks.halting(debugger, check -> true);
        debugger.history().attach(checks);
        breakOn(debugger, new Breakpoint.Line(Overlaid.line("second.asm", "dec pears")));
        for (int rounds : new int[] {1, 3, 5}) {
            assertThat(shown(go(debugger, Motion.RUN))).isEqualTo("dec pears");
            assertThat(Watched.of("rounds", debugger).value()).endsWith("(" + rounds + ")");
        }
        assertThat(shown(go(debugger, Motion.RUN_BACK))).isEqualTo("dec pears");
        assertThat(Watched.of("rounds", debugger).value()).endsWith("(3)");
        assertThat(Shown.now(debugger)).startsWith("Phase second");
        assertThat(checks.found()).isEmpty();
    }

    @Test
    void aLabelMeansItsOwnPhaseAndANumberMeansAny() {
        Debugger debugger = atEntry(XEX);
        breakOn(debugger, new Breakpoint.Address("secondAct"));
        assertThat(steps(debugger, Motion.RUN, 2)).containsOnly("dec pears");
        breakOn(debugger, new Breakpoint.Address("$3080"));
        assertThat(steps(debugger, Motion.RUN, 2)).containsExactly("inc apples", "dec pears");
    }

    @Test
    void loadingOverAVariableIsNoWriteToIt() {
        Debugger debugger = Programs.debug(Overlaid.phases("first.asm", "inc apples", "inc apples\n stx stones"));
        breakOn(debugger, new Breakpoint.Access("stones", 1, false, true));
        assertThat(Stream.generate(() -> go(debugger, Motion.RUN).note()).limit(3))
                .allMatch(note -> note.startsWith("first.asm:11 wrote") && note.contains("stones"));
    }

    @Test
    void stepsPassThroughSlotsAndTransitions() {
        Debugger debugger = atEntry(XEX);
        assertThat(steps(debugger, Motion.STEP_INTO, 9))
                .containsExactly(
                        "sta apples",
                        "jsr play",
                        "jsr act",
                        "inc apples",
                        "rts",
                        "inc rounds",
                        "rts",
                        ".transition second",
                        "lda #2");
        assertThat(steps(debugger, Motion.STEP_OVER, 4))
                .containsExactly("sta pears", "jsr play", "jsr leave", "lda #1");
        assertThat(steps(debugger, Motion.STEP_BACK, 1)).containsExactly("jsr leave");
    }

    @Test
    void aTransitionIsOneLineToABreakpoint() {
        Debugger debugger = atEntry(XEX);
        breakOn(debugger, new Breakpoint.Line(Overlaid.line("first.asm", ".transition")));
        steps(debugger, Motion.RUN, 2);
        assertThat(Watched.of("rounds", debugger).value()).endsWith("(3)");
    }

    @Test
    void thePastKeepsItsOwnNames() {
        Debugger debugger = atEntry(XEX);
        runTo(debugger, "second.asm", "lda #2");
        assertThat(LastWrite.to(0x3100, debugger).orElseThrow().words()).contains("first.asm:10 in firstAct");
        assertThat(Watched.of("apples", debugger).value()).isEqualTo("only in Phase first");
        assertThat(new Labels(debugger.source()).at(0x3100)).contains("pears");

        runTo(debugger, "first.asm", "inc apples");
        assertThat(Call.stack(debugger))
                .map(Call::routine)
                .containsExactly("firstAct", "play", "firstStart", "secondStart");
    }

    @Test
    void eachPhaseHasItsOwnCycles() {
        Debugger debugger = atEntry(XEX);
        var meter = new Meter(debugger);
        debugger.history().attach(meter);
        runTo(debugger, "second.asm", "lda #2");
        runTo(debugger, "first.asm", "jsr play");
        Profile profile = meter.read(Scope.WHOLE_RUN);
        assertThat(profile.of(Overlaid.line("first.asm", "lda #1"))
                        .orElseThrow()
                        .cost()
                        .runs())
                .isEqualTo(2);
        assertThat(profile.of(Overlaid.line("second.asm", "lda #2"))
                        .orElseThrow()
                        .cost()
                        .runs())
                .isEqualTo(1);
    }

    @Test
    void whatAnotherPhaseWroteDoesNotCountAsWritten() {
        Debugger debugger = Programs.debug(Overlaid.phases("second.asm", "sta pears", "nop"));
        Checks checks = Checks.halting(debugger, check -> true);
        debugger.history().attach(checks);
        assertThat(shown(go(debugger, Motion.RUN))).isEqualTo("dec pears");
        assertThat(checks.found())
                .map(Violation::message)
                .containsExactly("`pears` ($3100) is read before anything has written it");
    }

    @Test
    void panesAtOneAddressAreToldApart() {
        Debugger debugger = Programs.debug(Overlaid.panes(Overlaid.PANES));
        breakOn(debugger, new Breakpoint.Line(Programs.lineOf(Overlaid.PANES, "ldy #2")));
        assertThat(shown(go(debugger, Motion.RUN))).isEqualTo("ldy #2");
        assertThat(Shown.now(debugger)).matches("Bank \\d \\(right\\)");
        assertThat(Watched.of("leftByte", debugger).value()).isEqualTo("switched out, in Pane left");
        assertThat(LastWrite.to(0x5000, debugger)).isEmpty();
    }

    @Test
    void aWithIsSteppedOverAsALine() {
        Debugger debugger = atEntry(Overlaid.panes(Overlaid.PANES));
        assertThat(steps(debugger, Motion.STEP_OVER, 6))
                .containsExactly("jsr inLeft", ".with left", ".with right", "jsr inRight", ".with right", "jmp @stop");
    }

    @Test
    void aStoreToOneBankLeavesAnotherUnwritten() {
        Debugger debugger = Programs.debug(Overlaid.panes(Overlaid.PANES.replace("sty rightByte", "ldy rightByte")));
        debugger.history().attach(Checks.halting(debugger, check -> true));
        assertThat(shown(go(debugger, Motion.RUN))).isEqualTo("ldy rightByte");
    }

    @Test
    void ramUnderTheOsHasNoneOfItsLines() {
        String source = """
                .proc entry
                        sei
                        lda #0
                        sta NMIEN
                        lda #$FE
                        sta PORTB
                        lda #$60
                        sta SETVBV
                        jsr SETVBV
                        lda #$FF
                        sta PORTB
                @stop   jmp @stop
                .endp
                """;
        Debugger debugger = Programs.debug(Programs.atari(source));
        debugger.beginRunTo(address -> address == 0xE45C);
        assertThat(Programs.finish(debugger).position()).isEmpty();
        assertThat(Call.stack(debugger).get(0).source()).isEmpty();

        debugger.beginRunTo(Programs.lineOf(source, "@stop"));
        Programs.finish(debugger);
        RecentSteps recent = RecentSteps.of(debugger);
        assertThat(recent.source().codeAt(0xE45C)).isPresent();
        assertThat(recent.rows())
                .map(RecentSteps.Row::step)
                .filteredOn(step -> step.address() == 0xE45C)
                .map(step -> recent.source().under(step.mapping()).placeOf(step.address()))
                .containsExactly("$E45C");
    }
}
