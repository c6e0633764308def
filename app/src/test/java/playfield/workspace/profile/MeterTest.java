package playfield.workspace.profile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static playfield.workspace.Programs.go;
import static playfield.workspace.Programs.lineOf;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import playfield.assembler.result.Build;
import playfield.workspace.Programs;
import playfield.workspace.debug.Debugger;
import playfield.workspace.debug.Motion;
import playfield.workspace.debug.SourceMap;
import playfield.workspace.map.Branch;

/** Measurements on the bare machine, against cycles counted by hand. */
class MeterTest {
    private static final String SOURCE = """
            .macro twice
                    nop ; in the macro
                    nop
            .endm
            .macro filler n
            .if n > 0
                    .byte 0, 0, 0, 0, 0, 0, 0, 0, 0, 0
                    filler n - 1
            .endif
            .endm
            .proc entry
                    ldx #0
            @loop   inx
                    txa
                    tay
                    jsr count
                    twice ; first
                    twice ; second
                    jmp @test
                    filler 13
            @test   cpx #4
                    jcc @loop
                    rts
            .endp
            .proc count
            @again  dey
                    bne @again
                    rts
            .endp
            """;

    private final Build build = Programs.bare(SOURCE);
    private final Debugger debugger = Programs.debug(build);
    private final Meter meter = new Meter(debugger);

    MeterTest() {
        debugger.history().attach(meter);
    }

    @Test
    void aLineHasItsRunsAndItsCycles() {
        go(debugger, Motion.RUN);
        assertThat(costOf("bne @again")).isEqualTo(new Cost(10, 6, 6 * 3 + 4 * 2, 0, 0));
        assertThat(costOf("jcc @loop")).isEqualTo(new Cost(4, 3, 3 * 5 + 3, 0, 0));
        assertThat(costOf("twice ; first")).isEqualTo(new Cost(4, 0, 16, 0, 0));
        assertThat(costOf("nop ; in the macro")).isEqualTo(new Cost(8, 0, 16, 0, 0));
        assertThat(profile().of(lineOf(SOURCE, ".endp"))).isEmpty();
    }

    @Test
    void aLongJccLosesTwoCyclesWhenTakenAndOneWhenNot() {
        go(debugger, Motion.RUN);
        assertThat(profile().extraCycles(Branch.allOf(build).get(0).statement()))
                .isEqualTo(3 * 2 + 1);
    }

    @Test
    void aLoopBackToTheStartOfAProcIsNoCall() {
        go(debugger, Motion.RUN);
        long inCount = 10 * 2 + 26 + 4 * 6;
        assertThat(profile().procs())
                .extracting(
                        ProcCost::name,
                        proc -> proc.cost().runs(),
                        proc -> proc.cost().cpu())
                .containsExactly(
                        tuple("entry", 1L, debugger.machine().cycles() - inCount), tuple("count", 4L, inCount));
    }

    @Test
    void groundThatIsCoveredTwiceCountsOnce() {
        go(debugger, Motion.RUN);
        Cost once = profile().total();
        debugger.history().goTo(3);
        go(debugger, Motion.RUN);
        assertThat(profile().total()).isEqualTo(once);
    }

    @Test
    void aChangedPastStartsTheCountAfresh() {
        go(debugger, Motion.RUN);
        debugger.history().goTo(1);
        debugger.history().edit(machine -> machine.setRegister("x", 3));
        go(debugger, Motion.RUN);
        assertThat(costOf("jsr count").runs()).isEqualTo(1);
    }

    @Test
    void anEditOfCommentsKeepsTheCountsOnTheirLines() {
        go(debugger, Motion.STEP_OVER);
        String edited = "; one line more\n" + SOURCE;
        debugger.setSource(new SourceMap(Optional.of(Programs.bare(edited)), Optional.empty()));
        go(debugger, Motion.RUN);
        assertThat(profile().of(lineOf(edited, "ldx #0")).orElseThrow().cost().runs())
                .isEqualTo(1);
    }

    @Test
    void theStopwatchGivesTheSameLapsWhetherSetBeforeOrAfter() {
        var course = Optional.of(new Stopwatch.Course(lineOf(SOURCE, "jsr count"), lineOf(SOURCE, "twice ; first")));
        assertThat(meter.time(course)).isEmpty();
        go(debugger, Motion.RUN);
        Stopwatch.Laps laps = meter.time(course).orElseThrow();
        assertThat(laps.count()).isEqualTo(4);
        assertThat(laps.shortest().elapsed()).isEqualTo(6 + 4 + 6);
        assertThat(laps.longest().elapsed()).isEqualTo(6 + 19 + 6);
        assertThat(laps.meanElapsed()).isEqualTo(23.5);

        meter.time(Optional.empty());
        assertThat(meter.time(course)).contains(laps);
    }

    @Test
    void fromALineToItselfIsOneTurnOfItsLoop() {
        go(debugger, Motion.RUN);
        var line = lineOf(SOURCE, "@again  dey");
        assertThat(meter.time(Optional.of(new Stopwatch.Course(line, line)))
                        .map(laps -> laps.shortest().cpu()))
                .contains(5L);
    }

    private Profile profile() {
        return meter.read(Scope.WHOLE_RUN);
    }

    private Cost costOf(String text) {
        return profile().of(lineOf(SOURCE, text)).orElseThrow().cost();
    }
}
