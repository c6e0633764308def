package playfield.workspace.language;

import static org.assertj.core.api.Assertions.assertThat;
import static playfield.workspace.language.Sample.entry;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import playfield.assembler.result.Build;
import playfield.assembler.result.Emitted;

/** Fading, unfolding and the cost of a selection. */
class InsightTest {
    private static final String FILL = ".macro fill value, to\n        lda #value\n        sta to\n.endm\n";

    /** The cost of all of a Proc but its closing {@code rts}. */
    private static String cost(String statements, String rest) {
        Sample sample = Sample.of(entry(statements) + rest);
        assertThat(sample.findings()).isEmpty();
        return Cost.of(sample.source, 0, sample.text("main.asm").indexOf("        rts"))
                .map(Cost::text)
                .orElse("");
    }

    private static List<String> unfolded(Sample sample, int current) {
        int line = sample.source.file().lineOf(sample.caret);
        Build build = sample.source.build();
        List<Emitted> statements = build.code().onLine(sample.source.file().id(), line);
        return Listing.unfolds(statements, line)
                ? Listing.of(statements, build.symbols()::named, current).rows().stream()
                        .map(row -> (row.current() ? "> " : "") + row.text())
                        .toList()
                : List.of();
    }

    @Test
    void aSelectionCostsItsQuickestAndSlowestWay() {
        assertThat(cost("lda #1 / sta $80", "")).isEqualTo("4 bytes, 5 cycles");
        assertThat(cost("inc $80 / bne @same / inc $81 / @same nop", "")).isEqualTo("7 bytes, 10 to 14 cycles");
        assertThat(cost("lda $30F0,x", "")).isEqualTo("3 bytes, 4 to 5 cycles");
        assertThat(cost("bcc @b / nop / jmp @c / @b inc $80 / @c nop", "")).isEqualTo("9 bytes, 9 to 10 cycles");
    }

    @Test
    void loopsAndCallsAreOwnedUpTo() {
        assertThat(cost("@a dex / bne @a", "")).isEqualTo("3 bytes, 4 to 5 cycles (one pass)");
        assertThat(cost("@a dex / bne @a / nop", "")).isEqualTo("4 bytes, 6 cycles (one pass)");
        assertThat(cost("jsr SETVBV", "")).isEqualTo("3 bytes, 6 cycles (calls not counted)");
    }

    @Test
    void aMacroCostsItsExpansionAndItsBodyOneUse() {
        assertThat(cost("fill 1, $80 / fill 2, $81", FILL)).isEqualTo("8 bytes, 10 cycles");
        Sample sample = Sample.of(FILL + entry("fill 1, $80 / fill 2, $81"));
        assertThat(Cost.of(sample.source, 0, FILL.length()).orElseThrow().text())
                .isEqualTo("4 bytes, 5 cycles");
    }

    @Test
    void aLineOfWhichOnlyBlanksAreSelectedCostsNothing() {
        Sample sample = Sample.of(entry("inx / lda #1 / iny"));
        String text = sample.text("main.asm");
        assertThat(Cost.of(sample.source, text.indexOf("inx") + 3, text.indexOf("iny"))
                        .map(Cost::text))
                .hasValue("2 bytes, 2 cycles");
    }

    @Test
    void severalSectionsHaveBytesAndNoCycles() {
        Sample sample = Sample.of(entry("jsr other") + ".proc other\n rts\n.endp\n");
        assertThat(Cost.of(sample.source, 0, sample.text("main.asm").length())
                        .orElseThrow()
                        .text())
                .isEqualTo("5 bytes");
    }

    @Test
    void droppedCodeFadesWithItsReason() {
        Faded faded = Faded.of(Sample.of(entry("nop") + """
                .proc unused
                n       .ztemp 1
                        lda table
                        sta n
                        rts
                .endp
                .section
                table   .byte 1
                .ends
                """).source).orElseThrow();
        assertThat(faded.lines().stream()).containsExactly(5, 6, 7, 8, 9, 10, 11, 12, 13);
        assertThat(faded.reasons())
                .isEqualTo(Map.of(5, "dropped: nothing names it", 11, "dropped: only dropped code names it (unused)"));
    }

    @Test
    void aBranchNotTakenFades() {
        Faded faded = Faded.of(Sample.of(entry(".if 0 / inx / .elsif 1 / iny / .else / dex / .endif")).source)
                .orElseThrow();
        assertThat(faded.lines().stream()).containsExactly(3, 7);
        assertThat(faded.reasons()).isEqualTo(Map.of(2, "not taken", 6, "not taken"));
    }

    @Test
    void aHalfTypedCallDropsNothing() {
        assertThat(Faded.of(Sample.of(entry("jsr oth") + ".proc other\n rts\n.endp\n").source))
                .isEmpty();
    }

    @Test
    void aMacroUseUnfoldsWithTheNamesThatItSpells() {
        assertThat(unfolded(Sample.of(FILL + "n .ztemp 1\n" + entry("¦fill 7, n")), 0x2002))
                .containsExactly("lda #$07", "> sta n");
        assertThat(unfolded(Sample.of(FILL.replace("lda", "¦lda") + entry("fill 7, $80")), -1))
                .isEmpty();
        assertThat(unfolded(Sample.of(entry("¦lda #1")), -1)).isEmpty();
    }

    @Test
    void theLibrarysNamesAndOffsetsUnfoldAsTheyAreWritten() {
        String copy = ".macro copy from, to\n lda from + 1\n sta to+1\n sta WSYNC\n sta $D01A\n.endm\n";
        assertThat(unfolded(Sample.of(copy + ".proc entry\nrow .ztemp 2\n ¦copy SAVMSC, row\n rts\n.endp\n"), -1))
                .containsExactly("lda SAVMSC+1", "sta row+1", "sta WSYNC", "sta $D01A");
    }

    @Test
    void aLongJccAndADispatchUnfold() {
        assertThat(unfolded(Sample.of(entry("¦jcc @far / " + "nop / ".repeat(130) + "@far nop")), -1))
                .containsExactly("bcs $2005", "jmp @far");
        assertThat(unfolded(Sample.of(entry("¦.dispatch @a, @b / @a nop / @b nop")), -1))
                .startsWith("tax")
                .endsWith("table (4 bytes)");
    }

    @Test
    void aLongListingKeepsTheCurrentInstructionInView() {
        String many = ".macro many\n" + " nop\n".repeat(200) + ".endm\n";
        assertThat(unfolded(Sample.of(many + entry("¦many")), 0x2000 + 150))
                .hasSize(48)
                .contains("> nop");
    }
}
