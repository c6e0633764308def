package playfield.workspace.inspect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import playfield.workspace.Programs;
import playfield.workspace.debug.Debugger;
import playfield.workspace.debug.Halt;
import playfield.workspace.expression.Expression;
import playfield.workspace.expression.ExpressionException;

class InspectingTest {
    private static final String SOURCE = """
            LIMIT = 40
            .section zeropage
            count   .res 1
            total   .res 2
            .ends
            .section
            table   .byte 1, 2, 3, 4, 5
            .ends
            .proc entry
            kept .ztemp 1
                    lda #9
                    sta kept
                    jsr fill
                    lda kept
                    sta total + 1
                    jsr other
            @patch  lda #1
                    inc @patch + 1
                    rts ; done
            .endp
            .proc fill
                    ldx #LIMIT
            @loop   stx count
                    dex
                    bne @loop
                    lda table,x
                    rts ; filled
            .endp
            .proc other
            scratch .ztemp 1
                    sta scratch
                    ldy scratch
                    rts ; other
            .endp
            """;

    private final Debugger debugger = Programs.debug(Programs.bare(SOURCE));

    @Test
    void aWatchShowsMemoryForAnAddressAndAValueForTheRest() {
        runTo("rts ; done");
        assertThat(Stream.of(
                        "count",
                        "total",
                        "table",
                        "table+1, 3",
                        "total+1",
                        "LIMIT",
                        "[count]*2",
                        "a",
                        "word[total], 1"))
                .map(text -> Watched.of(text, debugger).value())
                .containsExactly(
                        "$01 (1)",
                        "$0900 (2304)",
                        "01 02 03 04 05",
                        "02 03 04",
                        "$09 (9)",
                        "$28 (40)",
                        "$02 (2)",
                        "$01 (1)",
                        "$00 (0)");
        assertThat(Watched.of("cuont", debugger).value()).contains("did you mean `count`");
        assertThat(Watched.of("$FFFF, 2", debugger).kind()).isEqualTo(Watched.Kind.FAULT);
    }

    @Test
    void aTemporaryIsLiveUnderACallThatItMustOutlast() {
        assertThat(Watched.of("entry.kept", debugger).kind()).isEqualTo(Watched.Kind.DEAD);
        runTo("lda table,x");
        assertThat(Watched.of("entry.kept", debugger).kind()).isEqualTo(Watched.Kind.LIVE);
        runTo("ldy scratch");
        assertThat(Watched.of("entry.kept", debugger).kind()).isEqualTo(Watched.Kind.DEAD);
        assertThat(Watched.of("other.scratch", debugger).kind()).isEqualTo(Watched.Kind.LIVE);
    }

    @Test
    void theCallStackNamesEachRoutineAndWhereItWaits() {
        runTo("dex");
        assertThat(Call.stack(debugger))
                .map(call -> call.routine() + ": " + call.source().orElseThrow().text())
                .containsExactly("fill: dex", "entry: jsr fill");
    }

    @Test
    void aDisassemblyUsesTheSourcesNamesAndMarksChangedCode() {
        int entry = debugger.machine().pc();
        runTo("rts ; done");
        List<Disassembly.Row> rows = new Disassembly(MemoryCopy.of(debugger), 0).rows(entry, 9);

        assertThat(rows)
                .map(row -> (row.label() + " " + row.text()).strip())
                .containsExactly(
                        "entry lda #$09",
                        "sta kept",
                        "jsr fill",
                        "lda kept",
                        "sta total+1",
                        "jsr other",
                        "@patch lda #$02",
                        "inc @patch+1",
                        "rts");
        assertThat(rows)
                .filteredOn(Disassembly.Row::changed)
                .map(Disassembly.Row::label)
                .containsExactly("@patch");
    }

    @Test
    void scrollingADisassemblyBackRetracesItsRows() {
        var code = new Disassembly(MemoryCopy.of(debugger), 0);
        List<Disassembly.Row> rows = code.rows(0x1FF0, 60);
        for (int index = 1; index < rows.size(); index++) {
            assertThat(code.moved(rows.get(index).address(), -1))
                    .isEqualTo(rows.get(index - 1).address());
        }
        assertThat(rows).map(Disassembly.Row::text).contains(".byte $01,$02,$03", ".byte $04,$05", "sta scratch");
        assertThat(code.moved(0, -3)).isZero();
        assertThat(code.rows(code.moved(0xFFF0, 40), 5)).hasSize(1);
    }

    @Test
    void recentStepsFoldALoopAndKeepWhatRanThoughMemoryHasChanged() {
        runTo("rts ; done");
        RecentSteps recent = RecentSteps.of(debugger);
        var labels = new Labels(recent.source());

        assertThat(recent.rows())
                .map(row -> row.turns() > 0
                        ? row.turns() + " turns"
                        : (row.step().text(labels) + "; " + row.step().effect(labels)).strip())
                .containsSubsequence(
                        "stx count; $28 to count",
                        "38 turns",
                        "stx count; $01 to count",
                        "lda table,x; $01 from table",
                        "lda #$01;")
                .hasSizeLessThan(30);
    }

    @Test
    void theLastWriteOfAByteNamesItsLine() throws ExpressionException {
        runTo("rts ; done");
        LastWrite write = LastWrite.to(Expression.address("count", debugger.source()), debugger)
                .orElseThrow();

        assertThat(write.words())
                .startsWith(Programs.lineOf(SOURCE, "stx count") + " in fill wrote $01, ")
                .endsWith("cycles ago");
        assertThat(LastWrite.to(Expression.address("table", debugger.source()), debugger))
                .isEmpty();
    }

    @Test
    void anEditTakesExpressionsAndRefusesWhatDoesNotFit() throws ExpressionException {
        int total = Expression.address("total", debugger.source());
        debugger.history().edit(Edits.memory(total, 2, "LIMIT*256+1").prepare(debugger));
        assertThat(Watched.of("total", debugger).value()).startsWith("$2801");
        debugger.history().edit(Edits.memory(total, 2, "-1, >$1234").prepare(debugger));
        assertThat(Watched.of("total", debugger).value()).startsWith("$12FF");

        assertThatThrownBy(() -> Edits.memory(total, 1, "256").prepare(debugger))
                .hasMessageContaining("8 bits");
        assertThatThrownBy(() -> Edits.memory(0xFFFF, 1, "1,2").prepare(debugger))
                .hasMessageContaining("$FFFF");
    }

    @Test
    void theAtarisOwnNamesSuitTheAccessAndItsOsIsCode() throws ExpressionException {
        Debugger atari = Programs.debug(Programs.atari("""
                .proc entry
                        lda $D20A
                        sta $D20A
                        sta ($58),y
                        lda RTCLOK + 2
                        lda $0600
                        jmp XITVBV
                .endp
                """));
        var code = new Disassembly(MemoryCopy.of(atari), 0);

        assertThat(code.rows(atari.machine().pc(), 6))
                .map(Disassembly.Row::text)
                .containsExactly(
                        "lda RANDOM", "sta SKRES", "sta (SAVMSC),y", "lda RTCLOK+2", "lda $0600", "jmp XITVBV");
        assertThat(code.rows(Expression.address("XITVBV", atari.source()), 1)
                        .get(0)
                        .text())
                .startsWith("jmp ");
        assertThat(Stream.of("COLOR2", "RTCLOK", "VBI_DEFERRED"))
                .map(name -> Watched.of(name, atari).size())
                .containsExactly(1, 3, 0);
    }

    @Test
    void codeInTheRamUnderTheOsHasNoSource() {
        Debugger atari = Programs.debug(Programs.atari("""
                .proc entry
                        sei
                        lda #0
                        sta NMIEN
                        lda #$FE
                        sta PORTB
                        lda #$EA
                        sta XITVBV
                        jmp XITVBV
                .endp
                """));
        atari.beginRunTo(address -> address >= 0xC000);

        assertThat(Programs.finish(atari).position()).isEmpty();
    }

    private void runTo(String text) {
        debugger.beginRunTo(Programs.lineOf(SOURCE, text));
        assertThat(Programs.finish(debugger).reason()).isEqualTo(Halt.Reason.STEPPED);
    }
}
