package playfield.documents;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class MarginTest {
    private static final String STEP = " ".repeat(8);

    private static Margin of(String... lines) {
        return new Margin(line -> lines[line - 1], lines.length, STEP, Set.of("sta", "rts")::contains);
    }

    private static String lastAligned(String... lines) {
        return of(lines).aligned(lines.length, false);
    }

    @Test
    void codeFollowsALabelOrAProcButNotAConstantOrAVariable() {
        assertThat(Stream.of(".proc entry", "@loop   dex", "@", "start", "        nop ; x", "ship .byte 0")
                        .map(line -> of(line).indentAfter(1)))
                .containsOnly(STEP);
        assertThat(Stream.of("SIZE = 4", "SIZE=4", ".endp", "; note", "", "count   .res 1", "n .ZTEMP 2")
                        .map(line -> of(line).indentAfter(1)))
                .containsOnly("");
        assertThat(of("  nop").indentAfter(1)).isEqualTo("  ");
        assertThat(Margin.indentInProjectAfter("modules {")).isEqualTo("  ");
    }

    @Test
    void aDefinitionGoesToColumnOne() {
        assertThat(lastAligned("        @")).isEqualTo("@");
        assertThat(lastAligned("        SPEED =")).isEqualTo("SPEED =");
        assertThat(lastAligned("        loop:")).isEqualTo("loop ");
        assertThat(lastAligned("@aLongLabel:")).isEqualTo("@aLongLabel ");
        assertThat(lastAligned("        ball    .byte ")).isEqualTo("ball    .byte ");
    }

    @Test
    void aStatementAfterALabelGoesToTheIndent() {
        assertThat(lastAligned("@loop l")).isEqualTo("@loop   l");
        assertThat(lastAligned("row  .")).isEqualTo("row     .");
        assertThat(lastAligned("@aLongLabel  l")).isEqualTo("@aLongLabel l");
        Stream.of("SPEED =", "loop ;", "row         .", "@loop lda")
                .forEach(line -> assertThat(lastAligned(line)).isEqualTo(line));
    }

    @Test
    void anInstructionLeavesColumnOneOnceItCannotBecomeALabel() {
        assertThat(lastAligned("sta")).isEqualTo("sta");
        assertThat(lastAligned("start ")).isEqualTo("start ");
        assertThat(lastAligned("STA ")).isEqualTo(STEP + "STA ");
        assertThat(of("rts").aligned(1, true)).isEqualTo(STEP + "rts");
    }

    @Test
    void aStatementStaysWhereItIs() {
        Stream.of("        bne @", "        .byte ", "        paint .inner ", "        .if a =", "  ; note:", "  .endp")
                .forEach(line -> assertThat(lastAligned(line)).isEqualTo(line));
    }

    @Test
    void theEndOfABlockGoesUnderItsStart() {
        assertThat(lastAligned(".proc a", "        rts", "        .endp")).isEqualTo(".endp");
        assertThat(lastAligned("  .if a", "    .if b", "    .endif", "      .else"))
                .isEqualTo("  .else");
        assertThat(lastAligned(".macro m", "    .match p", ".endmatch")).isEqualTo("    .endmatch");
    }

    @Test
    void onlyAnOpenBlockIsMissingItsCloser() {
        assertThat(of(".proc a", ".proc b", ".endp").missingCloser(1)).contains(".endp");
        assertThat(of("  .section zeropage").missingCloser(1)).contains("  .ends");
        assertThat(of(".proc a", "  rts", ".ENDPROC then b").missingCloser(1)).isEmpty();
        assertThat(of(".endp then b", ".endp").repeatsCloser(1)).isTrue();
        assertThat(of(".endif", ".endif").repeatsCloser(1)).isFalse();
    }
}
