package playfield.workspace.checks;

import static org.assertj.core.api.Assertions.assertThat;
import static playfield.workspace.Programs.go;
import static playfield.workspace.Programs.shown;

import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import playfield.emulator.atari.Atari;
import playfield.emulator.media.MediaException;
import playfield.emulator.media.Medium;
import playfield.workspace.Programs;
import playfield.workspace.debug.Debugger;
import playfield.workspace.debug.Halt;
import playfield.workspace.debug.Motion;

/** The checks under a debugger, with its edits and its time travel. */
class HaltingTest {
    /** The wait puts keyframes between the store and the reads. */
    private static final String SOURCE = """
            .section zeropage
            set     .res 1
            first   .res 1
            second  .res 1
            .ends
            .proc entry
                    sta set
                    lda #5
            @wait   dex
                    bne @wait
                    dey
                    bne @wait
                    sec
                    sbc #1
                    bne @wait
                    lda set
                    ldx first
                    ldy second
                    rts
            .endp
            """;

    private static final int FIRST = 0x81;

    private final Debugger debugger = Programs.debug(Programs.bare(SOURCE));
    private boolean wanted = true;
    private final Checks checks = Checks.halting(debugger, check -> wanted);

    HaltingTest() {
        debugger.history().attach(checks);
    }

    @Test
    void stopsBeforeEachFaultAndGoesOnFromThere() {
        Halt halt = go(debugger, Motion.RUN);
        assertThat(halt.reason()).isEqualTo(Halt.Reason.ALARM);
        assertThat(shown(halt)).isEqualTo("ldx first");
        assertThat(checks.at(debugger.history().moment(), check -> true).map(Violation::check))
                .contains(Check.UNWRITTEN_READ);
        assertThat(shown(go(debugger, Motion.RUN))).isEqualTo("ldy second");
        assertThat(go(debugger, Motion.RUN).reason()).isEqualTo(Halt.Reason.RETURNED);
    }

    @Test
    void aCheckThatIsOffStopsNothing() {
        wanted = false;
        assertThat(go(debugger, Motion.RUN).reason()).isEqualTo(Halt.Reason.RETURNED);
    }

    @Test
    void goingBackAndOnAgainFindsTheSame() {
        go(debugger, Motion.RUN);
        go(debugger, Motion.RUN);
        List<Violation> found = checks.found();
        long firstFault = found.get(0).moment();
        for (long moment : List.of(0L, firstFault / 2, firstFault - 1)) {
            debugger.history().goTo(moment);
            assertThat(shown(go(debugger, Motion.RUN))).isEqualTo("ldx first");
            assertThat(shown(go(debugger, Motion.RUN))).isEqualTo("ldy second");
            assertThat(checks.found()).isEqualTo(found);
        }
    }

    @Test
    void anEditInThePastCountsAsAWriteEachTimeThatItIsPassed() {
        go(debugger, Motion.RUN);
        debugger.history().goTo(0);
        debugger.history().edit(machine -> machine.poke(FIRST, 0));
        for (int pass = 0; pass < 2; pass++) {
            assertThat(shown(go(debugger, Motion.RUN))).isEqualTo("ldy second");
            assertThat(checks.found()).hasSize(1);
            debugger.history().goTo(0);
        }
    }

    @Test
    void whatTheFastDiskStoresIsWritten() throws MediaException {
        Debugger atari = Programs.debug(Programs.atari("""
                .section
                sector  .res 128
                beyond  .res 1
                .ends
                .proc entry
                        lda #1
                        sta $0301
                        sta $030A
                        lda #0
                        sta $030B
                        lda #$52
                        sta $0302
                        lda #<sector
                        sta $0304
                        lda #>sector
                        sta $0305
                        jsr $E453
                        lda sector + 127
                        lda beyond
                        rts
                .endp
                """));
        byte[] disk = Arrays.copyOf(HexFormat.of().parseHex("960280168000"), 16 + 720 * 128);
        ((Atari) atari.machine()).insert(Medium.open("blank.atr", disk));
        atari.history().attach(Checks.halting(atari, check -> true));
        assertThat(shown(go(atari, Motion.RUN))).isEqualTo("lda beyond");
    }

    @Test
    void aLoadedStateIsTakenAsWritten() {
        go(debugger, Motion.STEP_INSTRUCTION);
        debugger.machine().loadState(debugger.machine().saveState());
        debugger.history().restart();
        assertThat(go(debugger, Motion.RUN).reason()).isEqualTo(Halt.Reason.RETURNED);
    }
}
