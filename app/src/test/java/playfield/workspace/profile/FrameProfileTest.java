package playfield.workspace.profile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static playfield.workspace.Programs.lineOf;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import playfield.workspace.Programs;
import playfield.workspace.debug.Debugger;

/** Measurements on a PAL Atari. */
class FrameProfileTest {
    private static final int FRAME = 35_568;
    private static final int LINE = 114;

    /** Nine cycles of refresh a line, but for 8 that each row's first line of text crowds out; and GRAPHICS 0's DMA. */
    private static final int TAKEN_BY_DMA = 312 * 9 - 24 * 8 + 32 + 24 * 40 + 192 * 40;

    private static final String IDLE = """
            .proc entry
            @stop   jmp @stop
            .endp
            """;

    private static final String BUSY = """
            .section zeropage
            list    .res 2
            ticks   .res 1
            .ends
            .proc entry
                    lda #0
                    sta ticks
                    lda #7
                    .root
                    ldx #>onBlank
                    .root
                    ldy #<onBlank
                    jsr SETVBV
                    .root
                    lda #<onList
                    sta VDSLST
                    .root
                    lda #>onList
                    sta VDSLST + 1
                    lda SDLSTL
                    sta list
                    lda SDLSTH
                    sta list + 1
                    ldy #8
                    lda #$82
                    sta (list),y
                    lda #$C0
                    sta NMIEN
            @frame  lda ticks
            @wait   cmp ticks
                    beq @wait
                    cmp #4
                    bne @frame
                    ldx #0
            @work   dex
                    bne @work
                    jmp @frame
            .endp
            .proc onBlank
                    inc ticks
                    jmp XITVBV
            .endp
            .proc onList
                    sta WSYNC
                    nop
                    rti
            .endp
            """;

    @Test
    void aFramesProfileSumsToTheCpusShare() {
        Debugger debugger = measured(IDLE);
        for (int frame = 0; frame < 4; frame++) {
            Programs.runFrames(debugger, 3);
            Profile profile = Meter.in(debugger).read(Scope.LAST_FRAME);
            assertThat(profile.procs().stream()
                            .mapToLong(proc -> proc.cost().cpu())
                            .sum())
                    .isEqualTo(FRAME - TAKEN_BY_DMA);
            assertThat(profile.total().stolen()).isEqualTo(TAKEN_BY_DMA);
        }
    }

    @Test
    void mainCodeAndEachInterruptAreApart() {
        Debugger debugger = measured(BUSY);
        Programs.runFrames(debugger, 10);
        Profile profile = Meter.in(debugger).read(Scope.LAST_FRAME);
        assertThat(profile.total().elapsed()).isEqualTo(FRAME);
        assertThat(profile.procs())
                .extracting(
                        ProcCost::name,
                        ProcCost::context,
                        proc -> proc.cost().runs(),
                        proc -> proc.cost().cpu())
                .contains(tuple("onBlank", Context.VBI, 1L, 5L + 3), tuple("onList", Context.DLI, 1L, 4L + 2 + 6));
        assertThat(profile.total(Context.MAIN).busy()).isLessThan(50);
        assertThat(profile.of(lineOf(BUSY, "sta WSYNC")).orElseThrow().cost().stolen())
                .isBetween(40L, (long) LINE);
        assertThat(profile.of(lineOf(BUSY, "nop")).orElseThrow().cost().stolen())
                .isZero();
    }

    @Test
    void aWaitThatCallsIsWaitingInBothProcs() {
        Debugger debugger = measured("""
                .proc entry
                @poll   jsr hasKey
                        beq @poll
                        rts
                .endp
                .proc hasKey
                        lda CH
                        cmp #$FF
                        rts
                .endp
                """);
        Programs.runFrames(debugger, 3);
        assertThat(Meter.in(debugger).read(Scope.LAST_FRAME).procs())
                .filteredOn(proc -> proc.context() == Context.MAIN)
                .hasSize(2)
                .allSatisfy(proc -> assertThat(proc.cost().busy()).isBetween(0L, 40L));
    }

    @Test
    void theWorstFrameIsTheOneWithTheWork() {
        Debugger debugger = measured(BUSY);
        Programs.runFrames(debugger, 12);
        Profile worst = Meter.in(debugger).read(Scope.WORST_FRAME);
        assertThat(worst.total().elapsed()).isEqualTo(FRAME);
        assertThat(worst.of(lineOf(BUSY, "@work")).orElseThrow().cost().runs()).isEqualTo(256);

        Meter.Frame frame = Meter.in(debugger).worstFrame().orElseThrow();
        debugger.history().goTo(Meter.in(debugger).startOf(frame));
        assertThat(debugger.machine().frames()).isEqualTo(frame.number());
        assertThat(debugger.machine().video().orElseThrow().beam().line()).isZero();
    }

    @Test
    void aLapKeepsItsInterruptsAndStolenCyclesApart() {
        Debugger debugger = measured(BUSY);
        Programs.runFrames(debugger, 12);
        var line = lineOf(BUSY, "inc ticks");
        Stopwatch.Laps blanks = Meter.in(debugger)
                .time(Optional.of(new Stopwatch.Course(line, line)))
                .orElseThrow();
        assertThat(blanks.last().elapsed()).isBetween(FRAME - 20L, FRAME + 20L);

        Stopwatch.Lap wait = Meter.in(debugger)
                .time(Optional.of(new Stopwatch.Course(lineOf(BUSY, "@frame  lda"), lineOf(BUSY, "cmp #4"))))
                .orElseThrow()
                .last();
        Profile frame = Meter.in(debugger).read(Scope.LAST_FRAME);
        assertThat(wait.interrupts())
                .isEqualTo(frame.total().cpu() - frame.total(Context.MAIN).cpu());
    }

    private static Debugger measured(String source) {
        Debugger debugger = Programs.debug(Programs.atari(source));
        debugger.history().attach(new Meter(debugger));
        return debugger;
    }
}
